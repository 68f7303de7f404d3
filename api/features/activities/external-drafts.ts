import type { Context } from '#api/platform/context.ts';
import { holdPerson } from '#api/platform/personal-data/queries.ts';
import { institutionIdOf, type UserActor } from '#domain/access/actor.ts';
import type { Activity, activityEndpoints } from '#domain/activities/contract.ts';
import { changesBetween } from '#domain/amendments/changes.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import { found, problem, Refusal } from '#domain/platform/errors.ts';
import { sitePolicy } from '#domain/site/policy.ts';
import { findAccount, findActor } from '../users/queries.ts';
import { copyActivity, createActivity, newDraftBasis, updateActivity } from './drafts.ts';
import { getActivity, getActivityLocked } from './queries/read.ts';
import { changeActivity, lockExternalId } from './queries/write.ts';

/** A key that is tied to an institution can name only that institution's people. */
async function findCoordinator(ctx: Context, email: string): Promise<UserActor> {
  const account = await findAccount(ctx, { email });
  const tiedTo = institutionIdOf(ctx.actor);
  if (account) await holdPerson(ctx.db, account.id);
  const isNameable = account?.confirmedAt && (tiedTo === null || account.institutionId === tiedTo);
  return found(isNameable ? await findActor(ctx, account.id) : null, 'coordinatorEmail');
}

/** Another system writes a draft with the rights of the coordinator whom it names, and no more. */
export async function upsertDraft(
  ctx: Context,
  {
    coordinatorEmail,
    providerId: givenProviderId,
    ...fields
  }: InputOf<typeof activityEndpoints.upsertDraft>,
): Promise<Activity> {
  const { actor } = ctx;
  sitePolicy.enforce(actor, 'writeExternalDrafts', { traits: [] });
  const coordinator = await findCoordinator(ctx, coordinatorEmail);
  const onBehalf = {
    ...ctx,
    actor: { ...coordinator, throughKeyId: actor.kind === 'service' ? actor.keyId : undefined },
  };
  const providerId = coordinator.institutionId ?? givenProviderId;
  if (!providerId) throw new Refusal(problem('REQUIRED', 'providerId'));

  const holderId = await lockExternalId(ctx, { providerId, externalId: fields.externalId });
  if (!holderId)
    return getActivity(ctx, (await createActivity(onBehalf, { ...fields, providerId })).id);

  const holder = await getActivityLocked(ctx, holderId);
  // A system that sends its whole catalogue again has not corrected anything.
  if (holder.status === 'Rejected' && changesBetween(holder, fields).length === 0) return holder;

  // If it is submitted, the edit is refused and takes this handover back with it.
  if (holder.coordinatorId !== coordinator.userId) {
    await newDraftBasis(onBehalf, { communityId: fields.communityId, providerId });
    await changeActivity(ctx, holderId, { coordinatorId: coordinator.userId });
  }
  const id = holder.status === 'Rejected' ? (await copyActivity(onBehalf, holder)).id : holderId;
  await updateActivity(onBehalf, {
    ...fields,
    id,
    expectedVersion: (await getActivity(ctx, id)).version,
  });
  return getActivity(ctx, id);
}
