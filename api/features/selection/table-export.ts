import type { Context } from '#api/platform/context.ts';
import { translator } from '#api/platform/i18n.ts';
import { labelOf } from '#api/platform/spreadsheets/labels.ts';
import type { TableDownload } from '#api/platform/spreadsheets/send.ts';
import type { WrittenRow } from '#api/platform/spreadsheets/write-csv.ts';
import type { Question } from '#domain/activities/questions.ts';
import type { Answer } from '#domain/forms/contract.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import type { UiLanguage } from '#domain/platform/languages.ts';
import { inGoalOrder } from '#domain/sdgs/vocabulary.ts';
import type { selectionEndpoints } from '#domain/selection/contract.ts';
import { findActivities } from '../activities/queries/read.ts';
import { findListedGoals } from '../enrollments/queries/list.ts';
import type { EnrollmentRecord } from '../enrollments/queries/read.ts';
import { applicantHeadings, applicantRows } from '../enrollments/spreadsheets/export.ts';
import { headingOf, RESULT_COLUMNS } from '../enrollments/spreadsheets/headings.ts';
import { signedRequest } from '../enrollments/spreadsheets/signed-request.ts';
import { findAnswerSheets } from '../forms/queries/answers.ts';
import { findInstitutions } from '../institutions/queries.ts';
import { resultCells } from '../results/cells.ts';
import { findResults } from '../results/queries/read.ts';
import { findAssessments } from '../reviews/queries/scores.ts';
import { findAnsweredQuestions } from './queries/columns.ts';
import { readApplications } from './queries/list.ts';

type Request = InputOf<typeof selectionEndpoints.exportTable>;

const COLUMNS = ['studyLevel', 'studentNumber', 'confirmation', 'mean', 'count', 'spread'] as const;

export const tableDownload = signedRequest<Request>('applications');

/** The form's questions, and after them those that were answered before they were removed. */
async function questionsOf(ctx: Context, activityId?: string): Promise<Question[]> {
  const [activity] = activityId ? await findActivities(ctx, [activityId]) : [];
  if (!activity) return [];
  const asked = activity.questions.filter(
    ({ isSensitive }) => !isSensitive || activity.allowedActions.includes('manage'),
  );
  const answered = await findAnsweredQuestions(ctx, activity.id);
  return [...asked, ...answered.filter(({ key }) => !asked.some((each) => each.key === key))];
}

function cellOf(answer: Answer | undefined, language: UiLanguage): string | null {
  if (!answer) return null;
  if (answer.question.kind !== 'YesOrNo') return answer.values.join('; ');
  return translator('spreadsheets', language)(answer.values[0] === 'true' ? 'yes' : 'no');
}

const rounded = (value?: number): number | null =>
  value === undefined ? null : Math.round(value * 100) / 100;

async function selectionCells(
  ctx: Context,
  enrollments: EnrollmentRecord[],
  questions: Question[],
  language: UiLanguage,
): Promise<WrittenRow[]> {
  const ids = enrollments.map(({ id }) => id);
  const [results, sheets, assessments] = [
    await findResults(ctx, ids),
    questions.length > 0 ? await findAnswerSheets(ctx, ids) : [],
    await findAssessments(ctx, ids),
  ];
  return enrollments.map(({ id, studyLevel, studentNumber, homeConfirmation }) => {
    const [answers, assessment] = [
      sheets.find((each) => each.id === id)?.answers,
      assessments.find((each) => each.id === id),
    ];
    const cells: Record<(typeof COLUMNS)[number], string | number | null> = {
      studyLevel: studyLevel && labelOf(language, 'studyLevel', studyLevel),
      studentNumber,
      confirmation:
        homeConfirmation && labelOf(language, 'confirmationStatus', homeConfirmation.status),
      mean: rounded(assessment?.mean),
      count: assessment?.count ?? null,
      spread: rounded(assessment?.spread),
    };
    return [
      ...resultCells(
        results.find((each) => each.id === id),
        language,
      ),
      ...COLUMNS.map((column) => cells[column]),
      ...questions.map(({ key }) =>
        cellOf(
          answers?.find(({ question }) => question.key === key),
          language,
        ),
      ),
    ];
  });
}

async function* readBatches(
  ctx: Context,
  { language, ...request }: Request,
): AsyncGenerator<WrittenRow[]> {
  const goals = request.scope === 'Managed' ? inGoalOrder(await findListedGoals(ctx, request)) : [];
  const [questions, t] = [
    await questionsOf(ctx, request.activityId),
    translator('spreadsheets', language),
  ];
  yield [
    [
      ...applicantHeadings(language, goals),
      ...RESULT_COLUMNS.map((column) => headingOf(column, language)),
      ...COLUMNS.map((column) => t(`selection.${column}`)),
      // Numbered, so that the import of attendance takes no question for one of its own columns.
      ...questions.map(({ label }, index) => `${index + 1}. ${label}`),
    ],
  ];
  for await (const enrollments of readApplications(ctx, request)) {
    const more = await selectionCells(ctx, enrollments, questions, language);
    const homes = await findInstitutions(
      ctx,
      enrollments.flatMap(({ homeInstitutionId }) => homeInstitutionId ?? []),
    );
    const rows = await applicantRows(ctx, enrollments, language, goals, homes);
    yield rows.map((row, index) => [...row, ...(more[index] ?? [])]);
  }
}

export async function openTable(visitor: Context, token: string): Promise<TableDownload> {
  const { ctx, request } = await tableDownload.open(visitor, token);
  return { ...request, name: 'applications', batches: readBatches(ctx, request) };
}
