import { recordChange } from '#api/platform/changes/record.ts';
import type { Context } from '#api/platform/context.ts';
import { signedInUser } from '#domain/access/actor.ts';
import type { Activity, activityEndpoints } from '#domain/activities/contract.ts';
import { activityPolicy } from '#domain/activities/policy.ts';
import {
  boundsOf,
  NO_DATES,
  type Schedule,
  scheduleProblems,
} from '#domain/activities/schedule.ts';
import { communityPolicy } from '#domain/communities/policy.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import { foundOne, problem, Refusal, refuseIfAny } from '#domain/platform/errors.ts';
import { newId } from '#domain/platform/ids.ts';
import { findCommunities } from '../communities/queries/read.ts';
import { attachmentProblems } from '../files/queries.ts';
import { findInstitutions } from '../institutions/queries.ts';
import { type ActivityRecord, getActivity, getActivityLocked } from './queries/read.ts';
import { changeActivity, insertActivity, lockExternalId } from './queries/write.ts';
import { submitActivity } from './review.ts';

type CreateInput = InputOf<typeof activityEndpoints.create>;
type UpdateInput = InputOf<typeof activityEndpoints.update>;

async function enforceHosting(ctx: Context, communityId: string): Promise<void> {
  const community = foundOne(await findCommunities(ctx, [communityId]), 'communityId');
  communityPolicy.enforce(ctx.actor, 'createActivity', community);
}

/** A draft may have gaps, but what it does say must make sense. */
async function refuseBadDraft(
  ctx: Context,
  draft: Partial<CreateInput> & Schedule & { providerId: string },
  current?: ActivityRecord,
): Promise<void> {
  const problems = scheduleProblems(draft);
  const { institutionIds = [] } = draft;
  if ((await findInstitutions(ctx, institutionIds)).length < institutionIds.length) {
    problems.push(problem('NOT_FOUND', 'institutionIds'));
  }
  for (const field of ['thumbnailImageId', 'additionalImageId'] as const) {
    problems.push(
      ...(await attachmentProblems(ctx, {
        field,
        fileId: draft[field],
        currentId: current?.[field],
        purpose: 'Image',
      })),
    );
  }
  const { providerId, externalId } = draft;
  const holderId = externalId && (await lockExternalId(ctx, { providerId, externalId }));
  if (holderId && holderId !== current?.id)
    problems.push(problem('EXTERNAL_ID_TAKEN', 'externalId'));
  refuseIfAny(problems);
}

async function finishSaving(
  ctx: Context,
  id: string,
  submitForApproval = false,
): Promise<Activity> {
  const activity = await getActivity(ctx, id);
  return submitForApproval
    ? submitActivity(ctx, { id, expectedVersion: activity.version })
    : activity;
}

export async function createActivity(
  ctx: Context,
  { submitForApproval, ...fields }: CreateInput,
): Promise<Activity> {
  const { userId, institutionId } = signedInUser(ctx.actor);
  await enforceHosting(ctx, fields.communityId);
  const providerId = institutionId ?? fields.providerId;
  if (!providerId) throw new Refusal(problem('REQUIRED', 'providerId'));
  const provider = foundOne(await findInstitutions(ctx, [providerId]), 'providerId');

  const draft = { ...NO_DATES, timeZone: provider.timeZone, ...fields, providerId };
  await refuseBadDraft(ctx, draft);
  const id = newId('Activity');
  await insertActivity(ctx, {
    ...draft,
    ...boundsOf(draft),
    id,
    creatorId: userId,
    coordinatorId: userId,
    createdAt: ctx.clock.now(),
  });
  await recordChange(ctx, { type: 'activity.created', entityId: id });
  return finishSaving(ctx, id, submitForApproval);
}

export async function updateActivity(
  ctx: Context,
  { id, expectedVersion, submitForApproval, ...changes }: UpdateInput,
): Promise<Activity> {
  const activity = await getActivityLocked(ctx, id);
  activityPolicy.enforce(ctx.actor, 'edit', activity, expectedVersion);
  const draft = { ...activity, ...changes };
  if (draft.communityId !== activity.communityId) await enforceHosting(ctx, draft.communityId);

  await refuseBadDraft(ctx, draft, activity);
  await changeActivity(ctx, id, { ...changes, ...boundsOf(draft) });
  await recordChange(ctx, { type: 'activity.updated', entityId: id });
  return finishSaving(ctx, id, submitForApproval);
}
