import { recordChange } from '#api/platform/changes/record.ts';
import type { Context } from '#api/platform/context.ts';
import { holdPerson } from '#api/platform/personal-data/queries.ts';
import { activityPolicy } from '#domain/activities/policy.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import { foundOne, problem, Refusal } from '#domain/platform/errors.ts';
import type { Committee, Criterion, reviewEndpoints } from '#domain/reviews/contract.ts';
import { getActivityLocked } from '../activities/queries/read.ts';
import { findUsers } from '../users/queries.ts';
import { findCommittees, replaceCommittee } from './queries/committees.ts';

const NONE = { version: 0, reviewerIds: [], criteria: [], hasScores: false } satisfies Omit<
  Committee,
  'id'
>;

const weightsOf = (criteria: readonly Criterion[]): string =>
  criteria.map(({ weight }) => weight).join();

export async function setCommittee(
  ctx: Context,
  { activityId: id, expectedVersion, ...given }: InputOf<typeof reviewEndpoints.setCommittee>,
): Promise<Committee> {
  for (const userId of given.reviewerIds?.toSorted() ?? []) await holdPerson(ctx.db, userId);
  const activity = await getActivityLocked(ctx, id);
  activityPolicy.enforce(ctx.actor, 'manage', activity);
  const before: Omit<Committee, 'id'> = (await findCommittees(ctx, [id]))[0] ?? NONE;
  if (before.version !== expectedVersion) throw new Refusal('VERSION_CONFLICT');

  const { reviewerIds = before.reviewerIds, criteria = before.criteria } = given;
  if (criteria.length === 0) throw new Refusal(problem('REQUIRED', 'criteria'));
  if (before.hasScores && weightsOf(criteria) !== weightsOf(before.criteria))
    throw new Refusal(problem('CRITERIA_IN_USE', 'criteria'));
  const userIds = reviewerIds.filter((each) => !before.reviewerIds.includes(each));
  const active = (await findUsers(ctx, userIds)).filter(({ allowedActions }) =>
    allowedActions.includes('find'),
  );
  if (active.length < userIds.length) throw new Refusal(problem('NOT_FOUND', 'reviewerIds'));

  await replaceCommittee(ctx, { id, reviewerIds, criteria });
  await recordChange(ctx, {
    type: 'activity.committeeChanged',
    entityId: id,
    // Until it is approved they cannot see it, so they are told then.
    notify: activity.status === 'Approved' ? { type: 'ReviewerAdded', userIds } : undefined,
  });
  return foundOne(await findCommittees(ctx, [id]));
}
