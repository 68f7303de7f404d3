import { recordChange, recordChanges } from '#api/platform/changes/record.ts';
import type { Context } from '#api/platform/context.ts';
import type { RowOf } from '#api/platform/db/sets.ts';
import { holdPerson } from '#api/platform/personal-data/queries.ts';
import { signedInUser } from '#domain/access/actor.ts';
import { type Invitation, invitationEndpoints } from '#domain/communities/invitation-contract.ts';
import { readPastedAddresses } from '#domain/communities/pasted-addresses.ts';
import { communityPolicy, invitationPolicy } from '#domain/communities/policy.ts';
import { INVITATION_DAYS } from '#domain/communities/vocabulary.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import { foundOne, problem, Refusal } from '#domain/platform/errors.ts';
import { newId } from '#domain/platform/ids.ts';
import { LIMITS } from '#domain/platform/limits.ts';
import { after, DAY } from '#domain/platform/time.ts';
import { findUsers } from '../../users/queries.ts';
import { getCommunityLocked } from '../queries/read.ts';
import { lockCommunity } from '../queries/write.ts';
import { invitationDelivery } from './delivery.ts';
import {
  countInvitationsLocked,
  endInvitation,
  findAlreadyAsked,
  findInvitations,
  insertInvitations,
} from './queries.ts';

const { atOnce, perDay } = LIMITS.invitations;

function addressesIn(pasted: string): string[] {
  const {
    addresses,
    faulty: [faulty],
  } = readPastedAddresses(pasted);
  if (faulty)
    throw new Refusal(
      problem('NOT_AN_ADDRESS', 'addresses', { value: faulty.slice(0, LIMITS.email) }),
    );
  if (addresses.length > atOnce)
    throw new Refusal(problem('TOO_MANY', 'addresses', { value: atOnce }));
  return addresses;
}

async function addInvitations(
  ctx: Context,
  { communityId, days }: { communityId: string; days: number },
  wanted: Omit<RowOf<'invitations'>, 'id'>[],
): Promise<string[]> {
  const [inviterId, createdAt] = [signedInUser(ctx.actor).userId, ctx.clock.now()];
  if (
    (await countInvitationsLocked(ctx, inviterId, after(createdAt, -DAY))) + wanted.length >
    perDay
  )
    throw new Refusal(problem('TOO_MANY_INVITATIONS', null, { value: perDay }));

  const shared = { communityId, inviterId, createdAt, expiresAt: after(createdAt, days * DAY) };
  const rows = wanted.map((each) => ({ ...each, ...shared, id: newId('Invitation') }));
  await insertInvitations(ctx, rows);
  await recordChanges(
    ctx,
    rows.map(({ id }) => ({ type: 'invitation.created', entityId: id })),
  );
  return rows.map(({ id }) => id);
}

/** Accounts are looked for only in the job, so neither the answer nor its time says who has one. */
export async function sendInvitations(
  ctx: Context,
  { communityId, userIds = [], ...input }: InputOf<typeof invitationEndpoints.send>,
): Promise<{ invitedCount: number; skippedCount: number }> {
  const addresses = addressesIn(input.addresses ?? '');
  for (const userId of userIds) await holdPerson(ctx.db, userId);
  communityPolicy.enforce(ctx.actor, 'invite', await getCommunityLocked(ctx, communityId));
  if (userIds.length + addresses.length === 0)
    throw new Refusal(problem('NOBODY_TO_INVITE', 'addresses'));
  const chosen = await findUsers(ctx, userIds);
  if (
    chosen.filter(({ allowedActions }) => allowedActions.includes('find')).length < userIds.length
  )
    throw new Refusal(problem('NOT_FOUND', 'userIds'));

  const asked = await findAlreadyAsked(ctx, communityId, { userIds, addresses });
  const isNew = (who: string): boolean => !asked.has(who);
  const ids = await addInvitations(ctx, { communityId, days: INVITATION_DAYS }, [
    ...userIds
      .filter(isNew)
      .map((inviteeId) => ({ kind: 'Person' as const, inviteeId, maxUses: 1 })),
    ...addresses.filter(isNew).map((email) => ({ kind: 'Address' as const, email, maxUses: 1 })),
  ]);
  await ctx.enqueue(
    invitationDelivery,
    ids.map((invitationId) => ({ invitationId })),
  );
  return { invitedCount: ids.length, skippedCount: asked.size };
}

export async function createInvitationLink(
  ctx: Context,
  { maxUses, ...link }: InputOf<typeof invitationEndpoints.createLink>,
): Promise<Invitation> {
  communityPolicy.enforce(ctx.actor, 'invite', await getCommunityLocked(ctx, link.communityId));
  return foundOne(
    await findInvitations(ctx, await addInvitations(ctx, link, [{ kind: 'Link', maxUses }])),
  );
}

export async function revokeInvitation(ctx: Context, { id }: { id: string }): Promise<Invitation> {
  await lockCommunity(ctx, foundOne(await findInvitations(ctx, [id])).communityId);
  invitationPolicy.enforce(ctx.actor, 'revoke', foundOne(await findInvitations(ctx, [id])));
  await endInvitation(ctx, id, 'Revoked');
  await recordChange(ctx, { type: 'invitation.revoked', entityId: id });
  return foundOne(await findInvitations(ctx, [id]));
}
