import type { Change } from '#api/platform/changes/change.ts';
import { recordChange } from '#api/platform/changes/record.ts';
import type { Context } from '#api/platform/context.ts';
import { holdPerson } from '#api/platform/personal-data/queries.ts';
import type { Activity } from '#domain/activities/contract.ts';
import type { organisingEndpoints as endpoints } from '#domain/activities/organising.ts';
import { activityPolicy } from '#domain/activities/policy.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import { problem, Refusal, refuseIfAny } from '#domain/platform/errors.ts';
import { LIMITS } from '#domain/platform/limits.ts';
import { refuseUnlessActive } from '../users/queries.ts';
import { institutionProblems } from './checks.ts';
import { findActivities, getActivityLocked } from './queries/read.ts';
import { changeActivity, replaceCoOrganisers } from './queries/write.ts';

type PersonInput = InputOf<typeof endpoints.addCoOrganiser>;

async function finish(ctx: Context, change: Change): Promise<Activity | null> {
  await recordChange(ctx, change);
  return (await findActivities(ctx, [change.entityId]))[0] ?? null;
}

async function setTeam(
  ctx: Context,
  { id, coordinatorId, coOrganiserIds }: Pick<Activity, 'id' | 'coordinatorId' | 'coOrganiserIds'>,
): Promise<void> {
  if (coOrganiserIds.length > LIMITS.coOrganisers) {
    throw new Refusal(problem('TOO_MANY_CO_ORGANISERS', null, { value: LIMITS.coOrganisers }));
  }
  await replaceCoOrganisers(ctx, id, coOrganiserIds);
  await changeActivity(ctx, id, { coordinatorId });
}

export async function handOver(
  ctx: Context,
  { id, expectedVersion, userId, keepAsCoOrganiser }: InputOf<typeof endpoints.handOver>,
): Promise<Activity | null> {
  await holdPerson(ctx.db, userId);
  const activity = await getActivityLocked(ctx, id);
  activityPolicy.enforce(ctx.actor, 'handOver', activity, expectedVersion);
  await refuseUnlessActive(ctx, userId);
  if (userId === activity.coordinatorId) throw new Refusal(problem('ALREADY_ORGANISER', 'userId'));

  const coOrganiserIds = activity.coOrganiserIds.filter((each) => each !== userId);
  if (keepAsCoOrganiser) coOrganiserIds.push(activity.coordinatorId);
  await setTeam(ctx, { id, coordinatorId: userId, coOrganiserIds });
  return finish(ctx, {
    type: 'activity.handedOver',
    concerns: { userId },
    entityId: id,
    notify: { type: 'ActivityHandedOver', userIds: [userId] },
  });
}

export async function addCoOrganiser(
  ctx: Context,
  { id, expectedVersion, userId }: PersonInput,
): Promise<Activity | null> {
  await holdPerson(ctx.db, userId);
  const activity = await getActivityLocked(ctx, id);
  activityPolicy.enforce(ctx.actor, 'manage', activity, expectedVersion);
  await refuseUnlessActive(ctx, userId);
  if (userId === activity.coordinatorId || activity.coOrganiserIds.includes(userId)) {
    throw new Refusal(problem('ALREADY_ORGANISER', 'userId'));
  }

  await setTeam(ctx, { ...activity, coOrganiserIds: [...activity.coOrganiserIds, userId] });
  return finish(ctx, {
    type: 'activity.coOrganiserAdded',
    concerns: { userId },
    entityId: id,
    notify: { type: 'CoOrganiserAdded', userIds: [userId] },
  });
}

export async function removeCoOrganiser(
  ctx: Context,
  { id, expectedVersion, userId }: PersonInput,
): Promise<Activity | null> {
  const activity = await getActivityLocked(ctx, id);
  activityPolicy.enforce(ctx.actor, 'manage', activity, expectedVersion);
  if (!activity.coOrganiserIds.includes(userId)) throw new Refusal(problem('NOT_FOUND', 'userId'));

  await setTeam(ctx, {
    ...activity,
    coOrganiserIds: activity.coOrganiserIds.filter((each) => each !== userId),
  });
  return finish(ctx, { type: 'activity.coOrganiserRemoved', entityId: id, concerns: { userId } });
}

export async function setInstitutions(
  ctx: Context,
  { id, expectedVersion, institutionIds }: InputOf<typeof endpoints.setInstitutions>,
): Promise<Activity | null> {
  activityPolicy.enforce(ctx.actor, 'manage', await getActivityLocked(ctx, id), expectedVersion);
  refuseIfAny(await institutionProblems(ctx, institutionIds));

  await changeActivity(ctx, id, { institutionIds });
  return finish(ctx, { type: 'activity.institutionsChanged', entityId: id });
}
