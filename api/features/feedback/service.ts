import type { Context } from '#api/platform/context.ts';
import { randomToken } from '#api/platform/tokens/signer.ts';
import type { feedbackEndpoints, FeedbackSummary } from '#domain/feedback/contract.ts';
import { RATINGS } from '#domain/feedback/rules.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import { Refusal } from '#domain/platform/errors.ts';
import { findActivities } from '../activities/queries/read.ts';
import { getEnrollment } from '../enrollments/queries/read.ts';
import {
  countShownRatings,
  findShownComments,
  insertAnswer,
  showIfEnough,
} from './queries/answers.ts';
import { findRequests, markAnswered } from './queries/requests.ts';

/** It records no change, because the audit log and the change feed would say who wrote, and when. */
export async function giveFeedback(
  ctx: Context,
  { enrollmentId, rating, comment = null }: InputOf<typeof feedbackEndpoints.give>,
): Promise<void> {
  const { activityId, applicantId } = await getEnrollment(ctx, enrollmentId);
  const [request] = await findRequests(ctx, [enrollmentId]);
  if (!request) throw new Refusal('FORBIDDEN');
  if (!request.isOpen && !request.isAnswered) throw new Refusal('FEEDBACK_CLOSED');
  if (!(await markAnswered(ctx, { enrollmentId, applicantId })))
    throw new Refusal('FEEDBACK_GIVEN');
  await insertAnswer(ctx, { id: randomToken(), activityId, rating, comment });
}

/**
 * Each look settles which answers are shown, so that two looks differ by none or by five or more.
 * Showing them five at a time as they came would keep up to four from a first, late look.
 */
export async function summariseFeedback(
  ctx: Context,
  { activityId, page = 1 }: InputOf<typeof feedbackEndpoints.getSummary>,
): Promise<FeedbackSummary | null> {
  const [activity] = await findActivities(ctx, [activityId]);
  if (!activity?.allowedActions.includes('readFeedback')) return null;
  return ctx.transaction(async () => {
    await showIfEnough(ctx, activityId);
    const rows = await countShownRatings(ctx, activityId);
    if (rows.length === 0) return null;
    const sumOf = (part: (row: (typeof rows)[number]) => number): number =>
      rows.reduce((sum, row) => sum + part(row), 0);
    const count = sumOf((row) => row.count);
    return {
      count,
      mean: sumOf((row) => row.rating * row.count) / count,
      ratings: RATINGS.map((rating) => ({
        rating,
        count: rows.find((row) => row.rating === rating)?.count ?? 0,
      })),
      commentCount: sumOf((row) => row.comments),
      comments: await findShownComments(ctx, activityId, page),
    };
  });
}
