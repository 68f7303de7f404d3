import type { Context } from '#api/platform/context.ts';
import { translator } from '#api/platform/i18n.ts';
import { labelOf } from '#api/platform/spreadsheets/labels.ts';
import type { TableDownload } from '#api/platform/spreadsheets/send.ts';
import type { WrittenRow } from '#api/platform/spreadsheets/write-csv.ts';
import { signedInUser } from '#domain/access/actor.ts';
import { attendanceOf } from '#domain/enrollments/vocabulary.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import { Refusal } from '#domain/platform/errors.ts';
import type { UiLanguage } from '#domain/platform/languages.ts';
import { dayIn, MINUTE } from '#domain/platform/time.ts';
import { inGoalOrder, type Sdg } from '#domain/sdgs/vocabulary.ts';
import type { tableEndpoints } from '#domain/spreadsheets/contract.ts';
import { findActor, findUsers } from '../../users/queries.ts';
import { findListedGoals, listEnrollments } from '../queries/list.ts';
import type { EnrollmentRecord } from '../queries/read.ts';
import { APPLICANT_COLUMNS, type ApplicantColumn, gradeHeadingOf, headingOf } from './headings.ts';

type ExportRequest = InputOf<typeof tableEndpoints.exportEnrollments>;

const PURPOSE = 'export-applicants';
const ADDRESS_LIFETIME = 5 * MINUTE;
/** Small, because the process answers nobody else while it works on a batch. */
const BATCH_SIZE = 100;

/** A browser cannot send a token with a download, so the address carries the request, signed. */
export async function exportAddress(
  ctx: Context,
  request: ExportRequest,
): Promise<{ url: string }> {
  const token = await ctx.signer.issueToken(
    PURPOSE,
    { sub: signedInUser(ctx.actor).userId, request },
    ADDRESS_LIFETIME,
  );
  return { url: `${ctx.config.publicUrl}/spreadsheets/applicants?token=${token}` };
}

async function toRows(
  ctx: Context,
  enrollments: EnrollmentRecord[],
  language: UiLanguage,
  goals: Sdg[],
): Promise<WrittenRow[]> {
  const users = await findUsers(
    ctx,
    enrollments.map(({ applicantId }) => applicantId),
  );
  const userById = new Map(users.map((user) => [user.id, user]));

  const t = translator('spreadsheets', language);
  const [yes, no] = [t('yes'), t('no')];

  return enrollments.map((enrollment) => {
    const { activity, state, waitingPosition } = enrollment;
    const applicant = userById.get(enrollment.applicantId);
    const grades = enrollment.issuedGrades ?? enrollment.grades;
    const attended = attendanceOf(state);
    const cells: Record<ApplicantColumn, string | null | undefined> = {
      surname: applicant?.surname,
      name: applicant?.name,
      email: enrollment.applicantEmail,
      institution: applicant?.institution?.name,
      activity: activity.title,
      state: labelOf(language, 'enrollmentState', state).replace(
        '{{position}}',
        String(waitingPosition),
      ),
      appliedAt: dayIn(activity.timeZone, enrollment.appliedAt),
      reason: enrollment.reason,
      notes: enrollment.notes,
      organiserNotes: enrollment.organiserNotes,
      file: enrollment.file?.name,
      id: enrollment.id,
      participated: attended === null ? null : attended ? yes : no,
    };
    return [
      ...APPLICANT_COLUMNS.map((column) => cells[column] ?? null),
      ...goals.map((goal) => grades?.find(({ sdg }) => sdg === goal)?.grade ?? null),
    ];
  });
}

async function* readBatches(
  ctx: Context,
  { language, sortField, sortDirection, ...given }: ExportRequest,
): AsyncGenerator<WrittenRow[]> {
  const filter = { ...given, scope: 'Managed' } as const;
  const goals = inGoalOrder(await findListedGoals(ctx, filter));
  yield [
    [
      ...APPLICANT_COLUMNS.map((column) => headingOf(column, language)),
      ...goals.map((goal) => gradeHeadingOf(goal, language)),
    ],
  ];

  for (let after: string | undefined, hasMore = true; hasMore;) {
    const page = await listEnrollments(ctx, {
      ...filter,
      first: BATCH_SIZE,
      after,
      sortField: sortField ?? 'ApplicationDate',
      sortDirection: sortDirection ?? (sortField ? undefined : 'Ascending'),
    });
    yield await toRows(
      ctx,
      page.edges.map(({ node }) => node),
      language,
      goals,
    );
    after = page.edges.at(-1)?.cursor;
    hasMore = page.hasNextPage;
  }
}

/** Reads as the person who asked, with the rights that they have now. */
export async function openExport(ctx: Context, token: string): Promise<TableDownload> {
  const claims = await ctx.signer.readToken(PURPOSE, token);
  const actor = claims && (await findActor(ctx, claims.sub));
  if (!actor) throw new Refusal('LINK_INVALID');
  const request = claims.request as ExportRequest;
  return { ...request, name: 'applicants', batches: readBatches({ ...ctx, actor }, request) };
}
