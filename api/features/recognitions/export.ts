import type { Context } from '#api/platform/context.ts';
import { translator } from '#api/platform/i18n.ts';
import type { TableDownload } from '#api/platform/spreadsheets/send.ts';
import type { WrittenRow } from '#api/platform/spreadsheets/write-csv.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import type { UiLanguage } from '#domain/platform/languages.ts';
import { LIMITS } from '#domain/platform/limits.ts';
import { dayIn } from '#domain/platform/time.ts';
import type { recognitionEndpoints } from '#domain/recognitions/contract.ts';
import type { EnrollmentRecord } from '../enrollments/queries/read.ts';
import { headingOf, RESULT_COLUMNS } from '../enrollments/spreadsheets/headings.ts';
import { signedRequest } from '../enrollments/spreadsheets/signed-request.ts';
import { findInstitutions } from '../institutions/queries.ts';
import { resultCells } from '../results/cells.ts';
import { findResults, listResults } from '../results/queries/read.ts';
import { findUsers } from '../users/queries.ts';

type Request = InputOf<typeof recognitionEndpoints.export>;

export const recognitionsDownload = signedRequest<Request>('recognitions');

function headings(language: UiLanguage): string[] {
  const t = translator('spreadsheets', language);
  return [
    t('selection.studentNumber'),
    ...(['surname', 'name', 'email', 'activity'] as const).map((each) => headingOf(each, language)),
    ...(['host', 'firstDay', 'lastDay'] as const).map((each) => t(`recognition.${each}`)),
    ...RESULT_COLUMNS.map((each) => headingOf(each, language)),
    ...(['status', 'credits', 'reason', 'decidedOn'] as const).map((each) =>
      t(`recognition.${each}`),
    ),
  ];
}

async function rowsOf(
  ctx: Context,
  enrollments: EnrollmentRecord[],
  language: UiLanguage,
): Promise<WrittenRow[]> {
  const t = translator('spreadsheets', language);
  const each = (idOf: (enrollment: EnrollmentRecord) => string): string[] => enrollments.map(idOf);
  const [results, users, hosts] = [
    await findResults(
      ctx,
      each(({ id }) => id),
    ),
    await findUsers(
      ctx,
      each(({ applicantId }) => applicantId),
    ),
    await findInstitutions(
      ctx,
      each(({ activity }) => activity.providerId),
    ),
  ];
  return enrollments.map(({ id: enrollmentId, applicantId, applicantEmail, activity }) => {
    const result = results.find(({ id }) => id === enrollmentId);
    const user = users.find(({ id }) => id === applicantId);
    const { status, credits, reason, decidedAt } = result?.recognition ?? {};
    return [
      result?.studentNumber,
      user?.surname,
      user?.name,
      applicantEmail,
      activity.title,
      hosts.find(({ id }) => id === activity.providerId)?.name,
      activity.periodStartDate,
      activity.periodEndDate,
      ...resultCells(result, language),
      status && t(`recognition.${status}`),
      credits,
      reason,
      decidedAt && dayIn(activity.timeZone, decidedAt),
    ].map((cell) => cell ?? null);
  });
}

async function* readBatches(
  ctx: Context,
  { language, ...request }: Request,
): AsyncGenerator<WrittenRow[]> {
  yield [headings(language)];
  let after: string | undefined;
  do {
    const page = await listResults(ctx, { ...request, first: LIMITS.pageSize, after });
    const enrollments = page.edges.map(({ node }) => node);
    yield await rowsOf(ctx, enrollments, language);
    after = page.hasNextPage ? page.edges.at(-1)?.cursor : undefined;
  } while (after);
}

export async function openRecognitions(visitor: Context, token: string): Promise<TableDownload> {
  const { ctx, request } = await recognitionsDownload.open(visitor, token);
  return { ...request, name: 'recognitions', batches: readBatches(ctx, request) };
}
