import { recordChange } from '#api/platform/changes/record.ts';
import type { ChangeHandler, Context } from '#api/platform/context.ts';
import { signedInUser } from '#domain/access/actor.ts';
import type { Question } from '#domain/activities/questions.ts';
import type { Enrollment } from '#domain/enrollments/contract.ts';
import type { GivenAnswer } from '#domain/enrollments/inputs.ts';
import { enrollmentPolicy } from '#domain/enrollments/policy.ts';
import { answerProblems, valuesOf } from '#domain/forms/answers.ts';
import type { formEndpoints } from '#domain/forms/contract.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import { problem, refuseIfAny } from '#domain/platform/errors.ts';
import { getActivity } from '../activities/queries/read.ts';
import { getEnrollment, getEnrollmentLocked } from '../enrollments/queries/read.ts';
import { changeEnrollment } from '../enrollments/queries/write.ts';
import { attachmentProblems, findOwnUploads } from '../files/queries.ts';
import {
  deleteAnswers,
  findStoredAnswers,
  insertAnswers,
  markSensitive,
} from './queries/answers.ts';
import { deleteDraft } from './queries/drafts.ts';
import type { StoredAnswer } from './tables.ts';

function isSame(stored: StoredAnswer | undefined, given: GivenAnswer): boolean {
  if (!stored) return false;
  return stored.fileId
    ? stored.fileId === given.fileId
    : JSON.stringify(stored.entries) === JSON.stringify(valuesOf(given));
}

/** An answer that is sent again unchanged keeps its question as it was asked, and is not judged by today's. */
async function storeAnswers(
  ctx: Context,
  enrollmentId: string,
  {
    questions,
    given,
    stored,
  }: { questions: Question[]; given: readonly GivenAnswer[]; stored: StoredAnswer[] },
): Promise<void> {
  const changed = given.filter(
    (answer) =>
      !isSame(
        stored.find(({ key }) => key === answer.key),
        answer,
      ),
  );
  const files = await findOwnUploads(
    ctx,
    changed.flatMap(({ fileId }) => fileId ?? []),
    'AnswerFile',
  );
  const fileOf = ({ fileId }: GivenAnswer): (typeof files)[number] | undefined =>
    files.find(({ id }) => id === fileId);
  refuseIfAny([
    ...answerProblems(questions, given, { storedKeys: stored.map(({ key }) => key), changed }),
    ...changed.flatMap((answer) =>
      answer.fileId && !fileOf(answer)
        ? problem('NOT_FOUND', `answers.${given.indexOf(answer)}.fileId`)
        : [],
    ),
  ]);

  const applicantId = signedInUser(ctx.actor).userId;
  const rows = questions.flatMap((question) => {
    const answer = changed.find(({ key }) => key === question.key);
    const file = answer && question.kind === 'File' ? fileOf(answer) : undefined;
    const entries = file ? [file.name] : answer ? valuesOf(answer) : [];
    const { key, isSensitive } = question;
    return entries.length > 0
      ? { enrollmentId, applicantId, key, question, isSensitive, entries, fileId: file?.id ?? null }
      : [];
  });
  if (stored.length > 0)
    await deleteAnswers(
      ctx,
      enrollmentId,
      changed.map(({ key }) => key),
    );
  await insertAnswers(ctx, rows);
}

export async function editAnswers(
  ctx: Context,
  { id, expectedVersion, stage, answers = [], ...sent }: InputOf<typeof formEndpoints.edit>,
): Promise<Enrollment> {
  const { situation, activity, file } = await getEnrollmentLocked(ctx, id);
  const isApplying = stage === 'Applying';
  enrollmentPolicy.enforce(
    ctx.actor,
    isApplying ? 'editApplication' : 'answerAsParticipant',
    situation,
    expectedVersion,
  );
  const changes: typeof sent = isApplying ? sent : {};
  refuseIfAny([
    ...(activity.asksReason && changes.reason === null ? [problem('REQUIRED', 'reason')] : []),
    ...(await attachmentProblems(ctx, {
      field: 'fileId',
      fileId: changes.fileId,
      currentId: file?.fileId,
      purpose: 'ApplicationArchive',
    })),
  ]);
  const questions = activity.questions.filter((question) => question.stage === stage);
  await storeAnswers(ctx, id, {
    questions,
    given: answers,
    stored: await findStoredAnswers(ctx, id),
  });
  await changeEnrollment(ctx, id, changes);
  await recordChange(ctx, { type: 'enrollment.answered', entityId: id });
  return getEnrollment(ctx, id);
}

export const followApplications: ChangeHandler = async (ctx, { type, entityId, details }) => {
  if (type === 'activity.amended')
    await markSensitive(ctx, entityId, (await getActivity(ctx, entityId)).questions);
  if (!details?.application) return;
  const { activity, answers: given, isRepeated } = details.application;
  if (isRepeated) await deleteAnswers(ctx, entityId);
  await deleteDraft(ctx, { activityId: activity.id, applicantId: signedInUser(ctx.actor).userId });
  const questions = activity.questions.filter(({ stage }) => stage === 'Applying');
  if (questions.length + given.length > 0)
    await storeAnswers(ctx, entityId, { questions, given, stored: [] });
};
