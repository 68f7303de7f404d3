import type { Context } from '#api/platform/context.ts';
import { hasScope, SYSTEM } from '#domain/access/actor.ts';
import type { Activity, activityEndpoints } from '#domain/activities/contract.ts';
import { changesBetween } from '#domain/amendments/changes.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import { problem, Refusal } from '#domain/platform/errors.ts';
import { sitePolicy } from '#domain/site/policy.ts';
import { type OnBehalf, onBehalfOfNamed } from '../../users/on-behalf.ts';
import { copyActivity, createActivity, newDraftBasis, updateActivity } from '../drafts.ts';
import {
  type ActivityRecord,
  findActivities,
  getActivity,
  getActivityLocked,
} from '../queries/read.ts';
import { changeActivity, lockExternalId } from '../queries/write.ts';
import { submitActivity } from '../review.ts';
import { amendToMatch, type PushedFields } from './amending.ts';

/** Gives the id of the draft, which for a rejected activity is its revision. */
async function rewriteDraft(
  ctx: OnBehalf,
  holder: ActivityRecord,
  fields: PushedFields,
): Promise<string> {
  const { userId } = ctx.actor;
  const isHandedOver = holder.coordinatorId !== userId;
  // A system that sends its whole catalogue again has not corrected anything.
  const isSame = changesBetween(holder, fields).length === 0;
  if (isSame && (!isHandedOver || holder.status === 'Rejected')) return holder.id;

  if (isHandedOver) {
    await newDraftBasis(ctx, { communityId: fields.communityId, providerId: holder.providerId });
    await changeActivity(ctx, holder.id, { coordinatorId: userId });
  }
  const { id, version } =
    holder.status === 'Rejected'
      ? await copyActivity(ctx, holder)
      : await getActivity(ctx, holder.id);
  await updateActivity(ctx, { ...fields, id, expectedVersion: version });
  return id;
}

/** Once it is submitted, only people hand it over, and only an amendment changes it. */
async function matchSubmitted(
  ctx: OnBehalf,
  holder: ActivityRecord,
  { fields, mayAmend }: { fields: PushedFields; mayAmend: boolean },
): Promise<void> {
  const isAmendable = mayAmend && holder.status === 'Approved';
  if (!isAmendable && changesBetween(holder, fields).length > 0) throw new Refusal('WRONG_STATE');
  const [asNamed] = await findActivities(ctx, [holder.id]);
  if (!asNamed?.allowedActions.includes('manage'))
    throw new Refusal(problem('NOT_AN_ORGANISER', 'coordinatorEmail'));
  if (isAmendable) await amendToMatch(ctx, holder, fields);
}

/** Another system writes an activity with the rights of the coordinator whom it names, and no more. */
export async function upsertDraft(
  ctx: Context,
  {
    coordinatorEmail,
    providerId: givenProviderId,
    submitForApproval,
    ...fields
  }: InputOf<typeof activityEndpoints.upsertDraft>,
): Promise<Activity> {
  sitePolicy.enforce(ctx.actor, 'writeExternalDrafts', { traits: [] });
  const mayManage = hasScope(ctx.actor, 'ManageActivities');
  if (submitForApproval && !mayManage) throw new Refusal('FORBIDDEN');
  const onBehalf = await onBehalfOfNamed(ctx, coordinatorEmail);
  const providerId = onBehalf.actor.institutionId ?? givenProviderId;
  if (!providerId) throw new Refusal(problem('REQUIRED', 'providerId'));

  const holderId = await lockExternalId(ctx, { providerId, externalId: fields.externalId });
  // Read whole, since a field that is hidden from the key would always seem to differ.
  const holder = holderId ? await getActivityLocked({ ...ctx, actor: SYSTEM }, holderId) : null;
  if (holder?.status === 'PendingApproval' || holder?.status === 'Approved') {
    await matchSubmitted(onBehalf, holder, { fields, mayAmend: mayManage });
    return getActivity(ctx, holder.id);
  }

  const id = holder
    ? await rewriteDraft(onBehalf, holder, fields)
    : (await createActivity(onBehalf, { ...fields, providerId })).id;
  const saved = await getActivity(ctx, id);
  if (!submitForApproval || saved.status !== 'Draft') return saved;
  await submitActivity(onBehalf, { id, expectedVersion: saved.version });
  return getActivity(ctx, id);
}
