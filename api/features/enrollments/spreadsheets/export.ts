import type { Context } from '#api/platform/context.ts';
import { translator } from '#api/platform/i18n.ts';
import { labelOf } from '#api/platform/spreadsheets/labels.ts';
import type { TableDownload } from '#api/platform/spreadsheets/send.ts';
import type { WrittenRow } from '#api/platform/spreadsheets/write-csv.ts';
import { attendanceOf } from '#domain/enrollments/vocabulary.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import type { UiLanguage } from '#domain/platform/languages.ts';
import { dayIn } from '#domain/platform/time.ts';
import { inGoalOrder, type Sdg } from '#domain/sdgs/vocabulary.ts';
import type { tableEndpoints } from '#domain/spreadsheets/contract.ts';
import { findUsers } from '../../users/queries.ts';
import { findListedGoals, listEnrollments } from '../queries/list.ts';
import type { EnrollmentRecord } from '../queries/read.ts';
import { APPLICANT_COLUMNS, type ApplicantColumn, gradeHeadingOf, headingOf } from './headings.ts';
import { signedRequest } from './signed-request.ts';

type ExportRequest = InputOf<typeof tableEndpoints.exportEnrollments>;

/** Small, because the process answers nobody else while it works on a batch. */
const BATCH_SIZE = 100;

export const applicantsDownload = signedRequest<ExportRequest>('applicants');

export function applicantHeadings(language: UiLanguage, goals: Sdg[]): string[] {
  return [
    ...APPLICANT_COLUMNS.map((column) => headingOf(column, language)),
    ...goals.map((goal) => gradeHeadingOf(goal, language)),
  ];
}

/** With `homes`, the institution is the one that was recorded on applying, and not today's. */
export async function applicantRows(
  ctx: Context,
  enrollments: EnrollmentRecord[],
  language: UiLanguage,
  goals: Sdg[],
  homes?: readonly { id: string; name: string }[],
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
      institution: (homes
        ? homes.find(({ id }) => id === enrollment.homeInstitutionId)
        : applicant?.institution
      )?.name,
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
  yield [applicantHeadings(language, goals)];

  for (let after: string | undefined, hasMore = true; hasMore;) {
    const page = await listEnrollments(ctx, {
      ...filter,
      first: BATCH_SIZE,
      after,
      sortField: sortField ?? 'ApplicationDate',
      sortDirection: sortDirection ?? (sortField ? undefined : 'Ascending'),
    });
    yield await applicantRows(
      ctx,
      page.edges.map(({ node }) => node),
      language,
      goals,
    );
    after = page.edges.at(-1)?.cursor;
    hasMore = page.hasNextPage;
  }
}

export async function openExport(visitor: Context, token: string): Promise<TableDownload> {
  const { ctx, request } = await applicantsDownload.open(visitor, token);
  return { ...request, name: 'applicants', batches: readBatches(ctx, request) };
}
