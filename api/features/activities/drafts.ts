import { recordChange } from '#api/platform/changes/record.ts';
import type { Context } from '#api/platform/context.ts';
import { signedInUser } from '#domain/access/actor.ts';
import type { Activity, activityEndpoints } from '#domain/activities/contract.ts';
import { activityPolicy } from '#domain/activities/policy.ts';
import { totalProblems } from '#domain/activities/quotas.ts';
import {
  boundsOf,
  NO_DATES,
  type Schedule,
  scheduleProblems,
} from '#domain/activities/schedule.ts';
import { communityPolicy } from '#domain/communities/policy.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import { found, foundOne, problem, Refusal, refuseIfAny } from '#domain/platform/errors.ts';
import { newId } from '#domain/platform/ids.ts';
import { findCommunities } from '../communities/queries/read.ts';
import { findInstitutions } from '../institutions/queries.ts';
import { imageProblems, institutionProblems } from './checks.ts';
import { type ActivityRecord, getActivity, getActivityLocked } from './queries/read.ts';
import {
  changeActivity,
  insertActivity,
  lockExternalId,
  lockExternalIds,
} from './queries/write.ts';
import { submitActivity } from './review.ts';
import { authoredFields, releaseIfRejected, reviseActivities } from './revisions.ts';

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
  const problems = [
    ...scheduleProblems(draft),
    ...(await institutionProblems(ctx, draft.institutionIds)),
    ...(await institutionProblems(ctx, draft.eligibleInstitutionIds, 'eligibleInstitutionIds')),
    ...(current
      ? totalProblems(
          { ...current, maximumEnrollments: draft.maximumEnrollments ?? null },
          'maximumEnrollments',
        )
      : []),
    ...(await imageProblems(ctx, draft, current)),
  ];
  const { providerId, externalId } = draft;
  const holderId = externalId && (await lockExternalId(ctx, { providerId, externalId }));
  if (holderId && holderId !== current?.id && !(await releaseIfRejected(ctx, holderId)))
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

export type NewDraftBasis = Pick<
  ActivityRecord,
  'communityId' | 'providerId' | 'timeZone' | 'creatorId' | 'coordinatorId' | 'createdAt'
>;

/** Checks that the actor may create activities there, and gives what each of them starts from. */
export async function newDraftBasis(
  ctx: Context,
  hosting: Pick<CreateInput, 'communityId' | 'providerId'>,
): Promise<NewDraftBasis> {
  const { userId, institutionId } = signedInUser(ctx.actor);
  const { communityId } = hosting;
  await enforceHosting(ctx, communityId);
  const providerId = institutionId ?? hosting.providerId;
  if (!providerId) throw new Refusal(problem('REQUIRED', 'providerId'));
  const { timeZone } = foundOne(await findInstitutions(ctx, [providerId]), 'providerId');
  return {
    communityId,
    providerId,
    timeZone,
    creatorId: userId,
    coordinatorId: userId,
    createdAt: ctx.clock.now(),
  };
}

export async function beginDraft(
  ctx: Context,
  { submitForApproval, providerId, ...fields }: CreateInput,
  source?: ActivityRecord,
): Promise<Activity> {
  const basis = await newDraftBasis(ctx, { communityId: fields.communityId, providerId });
  const draft = { ...NO_DATES, ...basis, ...fields };
  await refuseBadDraft(ctx, draft, source);
  const id = newId('Activity');
  await insertActivity(ctx, { ...draft, ...boundsOf(draft), id });
  await recordChange(ctx, { type: 'activity.created', entityId: id });
  return finishSaving(ctx, id, submitForApproval);
}

export function createActivity(ctx: Context, input: CreateInput): Promise<Activity> {
  return beginDraft(ctx, input);
}

/** Revises a rejected activity. Any other copy is the caller's own, without the original's identifier. */
export async function copyActivity(
  ctx: Context,
  { id, asRevision }: { id: string; asRevision?: boolean },
): Promise<Activity> {
  const seen = await getActivity(ctx, id);
  activityPolicy.enforce(ctx.actor, 'manage', seen);
  if (asRevision ?? seen.allowedActions.includes('revise')) {
    await lockExternalIds(ctx, seen.providerId);
    const [revisionId] = await reviseActivities(ctx, [
      { rejected: await getActivityLocked(ctx, id) },
    ]);
    return getActivity(ctx, found(revisionId));
  }
  const fields = { ...authoredFields(seen), externalId: null, providerId: seen.providerId };
  return beginDraft(ctx, fields, seen);
}

export async function updateActivity(
  ctx: Context,
  { id, expectedVersion, submitForApproval, ...changes }: UpdateInput,
): Promise<Activity> {
  const { externalId } = changes;
  // Imports and other systems lock the identifiers before the activity. The other order deadlocks.
  if (externalId)
    await lockExternalId(ctx, { providerId: (await getActivity(ctx, id)).providerId, externalId });
  const activity = await getActivityLocked(ctx, id);
  activityPolicy.enforce(ctx.actor, 'edit', activity, expectedVersion);
  const draft = { ...activity, ...changes };
  if (draft.communityId !== activity.communityId) await enforceHosting(ctx, draft.communityId);

  await refuseBadDraft(ctx, { ...draft, externalId }, activity);
  await changeActivity(ctx, id, { ...changes, ...boundsOf(draft) });
  await recordChange(ctx, { type: 'activity.updated', entityId: id });
  return finishSaving(ctx, id, submitForApproval);
}
