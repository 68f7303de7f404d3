import { isDeepStrictEqual } from 'node:util';
import { recordChange, recordChanges } from '#api/platform/changes/record.ts';
import type { Context } from '#api/platform/context.ts';
import { equals } from '#api/platform/db/conditions.ts';
import type { Enrollment } from '#domain/enrollments/contract.ts';
import { enrollmentPolicy, HOME_ROLES } from '#domain/enrollments/policy.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import { foundOne, problem, Refusal } from '#domain/platform/errors.ts';
import type { Versioned } from '#domain/platform/fields.ts';
import type { Result, resultEndpoints, ResultSheet } from '#domain/results/contract.ts';
import { isSameOutcome, judgeOutcome } from '#domain/results/marks.ts';
import {
  type EnrollmentRecord,
  getEnrollment,
  getEnrollmentLocked,
} from '../enrollments/queries/read.ts';
import { findHolderIds } from '../roles/queries.ts';
import { getSheet, getSheetLocked } from './drafts.ts';
import { prepareIssues } from './particulars.ts';
import { findResults } from './queries/read.ts';
import { touchSheet } from './queries/sheets.ts';
import { findStudents, type Student } from './queries/students.ts';
import { issueTranscripts, replaceReleased } from './queries/write.ts';

const findOfficerIds = (ctx: Context, homeId: string | null): Promise<string[]> =>
  findHolderIds(ctx, HOME_ROLES, equals('users.institution_id', homeId));

/** Each university hears once, however many of its students have earned credits. */
async function askForRecognition(ctx: Context, students: readonly Student[]): Promise<void> {
  const earners = students.filter(({ credits, homeInstitutionId }) => credits && homeInstitutionId);
  const oneOfEach = new Map(earners.map(({ homeInstitutionId, id }) => [homeInstitutionId, id]));
  for (const [homeId, entityId] of oneOfEach)
    await recordChange(ctx, {
      type: 'enrollment.recognitionAsked',
      entityId,
      notify: { type: 'RecognitionAsked', userIds: await findOfficerIds(ctx, homeId) },
    });
}

export async function releaseResults(
  ctx: Context,
  input: InputOf<typeof resultEndpoints.release>,
): Promise<ResultSheet> {
  const { activity, sheet } = await getSheetLocked(ctx, input);
  if (activity.progress.isCancelled) throw new Refusal('ACTIVITY_CANCELLED');
  const students = await findStudents(ctx, activity.id);
  if (students.length === 0) throw new Refusal('NOTHING_TO_RELEASE');
  // An amendment may have lowered them since the drafts were written.
  const value = activity.ectsCredits ?? 0;
  if (students.some(({ credits }) => credits > value))
    throw new Refusal(problem('TOO_MANY_CREDITS', null, { value }));

  await issueTranscripts(ctx, await prepareIssues(ctx, activity, sheet, students));
  await touchSheet(ctx, activity.id);
  await recordChanges(
    ctx,
    students.map(({ id, applicantId }) => ({
      type: 'enrollment.resultReleased',
      entityId: id,
      notify: { type: 'ResultReleased', userIds: [applicantId] },
    })),
  );
  await askForRecognition(ctx, students);
  return getSheet(ctx, activity.id);
}

/** A released result has a version of its own, so that the enrollment's stays as it is. */
export async function getReleasedLocked(
  ctx: Context,
  action: 'correctResult' | 'recogniseCredits',
  { id, expectedVersion }: Versioned,
): Promise<{ enrollment: EnrollmentRecord; result: Result }> {
  const enrollment = await getEnrollmentLocked(ctx, id);
  enrollmentPolicy.enforce(ctx.actor, action, enrollment.situation);
  const result = foundOne(await findResults(ctx, [id]));
  if (result.version !== expectedVersion) throw new Refusal('VERSION_CONFLICT');
  return { enrollment, result };
}

/** The same outcome is a correction too, when a name or a date on the transcript has changed. */
export async function correctResult(
  ctx: Context,
  { id, expectedVersion, reason, ...typed }: InputOf<typeof resultEndpoints.correct>,
): Promise<Enrollment> {
  const { enrollment, result } = await getReleasedLocked(ctx, 'correctResult', {
    id,
    expectedVersion,
  });
  const { activity, applicantId, homeInstitutionId } = enrollment;
  const sheet = await getSheet(ctx, activity.id);
  const outcome = judgeOutcome(typed, sheet, activity.ectsCredits ?? 0);
  if (Array.isArray(outcome)) throw new Refusal(...outcome);

  const student = foundOne(await findStudents(ctx, activity.id, id));
  const issue = foundOne(await prepareIssues(ctx, activity, sheet, [student]));
  const restated = { ...student.particulars, issuedOn: issue.particulars.issuedOn };
  if (isSameOutcome(outcome, result) && isDeepStrictEqual(issue.particulars, restated))
    throw new Refusal('NOTHING_TO_CORRECT');

  await replaceReleased(ctx, id, outcome, { reason, reopens: outcome.credits !== result.credits });
  await issueTranscripts(ctx, [issue]);
  const userIds = [applicantId, ...(await findOfficerIds(ctx, homeInstitutionId))];
  await recordChange(ctx, {
    type: 'enrollment.resultCorrected',
    entityId: id,
    notify: { type: 'ResultCorrected', userIds },
  });
  return getEnrollment(ctx, id);
}
