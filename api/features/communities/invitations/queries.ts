import { type Selectable, sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { deleteInBatches } from '#api/platform/db/batches.ts';
import { allOf, among, anyOf, equals } from '#api/platform/db/conditions.ts';
import { byNewest, paginate } from '#api/platform/db/paginate.ts';
import { insertRows, type RowOf } from '#api/platform/db/sets.ts';
import { lockByName } from '#api/platform/db/upkeep.ts';
import type { Actor } from '#domain/access/actor.ts';
import type { TraitOf } from '#domain/access/policy.ts';
import { type Invitation, invitationEndpoints } from '#domain/communities/invitation-contract.ts';
import { invitationPolicy } from '#domain/communities/policy.ts';
import type { InvitationStatus } from '#domain/communities/vocabulary.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import type { Page } from '#domain/platform/paging.ts';
import type { Instant } from '#domain/platform/time.ts';
import { communityAccess } from '../queries/access.ts';
import {
  invitationAccess,
  invitationStatus,
  isOpenInvitation,
  ownInvitations,
  predatesRemoval,
} from '../queries/invitation-access.ts';
import type { InvitationTable } from '../tables.ts';
import { invitationIdIn, invitationPath } from './tokens.ts';

export type StoredInvitation = Selectable<InvitationTable> & { status: InvitationStatus };

export interface InvitationRecord extends Invitation {
  traits: TraitOf<typeof invitationPolicy>[];
  communityName: string;
}

export async function findInvitations(
  ctx: Context,
  ids: readonly string[],
): Promise<InvitationRecord[]> {
  const { db, actor, config } = ctx;
  const rows = await db
    .selectFrom('invitations')
    .innerJoin('communities', 'communities.id', 'invitations.communityId')
    .selectAll('invitations')
    .select('communities.name as communityName')
    .select([invitationStatus(ctx).as('status'), invitationAccess.traits(actor).as('traits')])
    .where(among('invitations.id', ids))
    .where(invitationAccess.visibleTo(actor))
    .execute();
  return rows.map((row) => ({
    ...row,
    url:
      row.kind === 'Link' && row.status === 'Open'
        ? config.publicUrl + invitationPath(ctx, row.id)
        : null,
    allowedActions: invitationPolicy.allowedActions(actor, row),
  }));
}

export function listInvitations(
  ctx: Context,
  request: InputOf<typeof invitationEndpoints.list>,
): Promise<Page<Invitation>> {
  const listing = {
    table: 'invitations',
    joins: sql`join communities on communities.id = invitations.community_id`,
    where: allOf(
      invitationAccess.allows(ctx.actor, 'revoke'),
      request.communityId && equals('invitations.community_id', request.communityId),
      request.kind && equals('invitations.kind', request.kind),
      request.status && sql<boolean>`${invitationStatus(ctx)} = ${request.status}`,
    ),
    sorts: { CreationDate: byNewest('invitations.created_at') },
    load: (ids: string[]) => findInvitations(ctx, ids),
  };
  return paginate(ctx.db, listing, request);
}

/** Whoever asks: holding its token is the right to see it. */
export function findStoredInvitation(
  ctx: Context,
  id: string | null,
): Promise<StoredInvitation | undefined> {
  return ctx.db
    .selectFrom('invitations')
    .selectAll()
    .select(invitationStatus(ctx).as('status'))
    .where(equals('id', id))
    .executeTakeFirst();
}

/** The open invitations to an address or with a token, in communities that still exist. */
export async function findOpenInvitationIds(
  ctx: Context,
  { email, token }: { email?: string | null; token?: string | null },
): Promise<string[]> {
  const rows = await ctx.db
    .selectFrom('invitations')
    .innerJoin('communities', 'communities.id', 'invitations.communityId')
    .select('invitations.id')
    .where(
      anyOf(
        email && equals('invitations.email', email),
        token && equals('invitations.id', invitationIdIn(ctx, token)),
      ),
    )
    .where(isOpenInvitation(ctx))
    .where('communities.deletedAt', 'is', null)
    .execute();
  return rows.map(({ id }) => id);
}

export async function isOlderThanRemoval({ db, actor }: Context, id: string): Promise<boolean> {
  const { rows } = await sql`
    select from invitations where id = ${id} and ${predatesRemoval(actor)}`.execute(db);
  return rows.length > 0;
}

/** The ids and addresses that need no invitation. An address is never matched with an account. */
export async function findAlreadyAsked(
  ctx: Context,
  communityId: string,
  { userIds, addresses }: { userIds: string[]; addresses: string[] },
): Promise<Set<string>> {
  const { rows } = await sql<{ who: string }>`
    select coalesce(invitee_id, email) as who from invitations
    where community_id = ${communityId} and ${invitationStatus(ctx)} in ('Open', 'Declined')
      and (${among('invitee_id', userIds)} or ${among('email', addresses)})
    union select user_id from memberships
    where community_id = ${communityId} and status in ('Accepted', 'Banned') and ${among('user_id', userIds)}`.execute(
    ctx.db,
  );
  return new Set(rows.map(({ who }) => who));
}

/** Makes the inviter's other commands wait, so that two cannot both fit under the limit. */
export async function countInvitationsLocked(
  { db }: Context,
  inviterId: string,
  since: Instant,
): Promise<number> {
  await lockByName(db, `invitations by ${inviterId}`);
  const { rows } = await sql<{ count: number }>`
    select count(*) from invitations where inviter_id = ${inviterId} and created_at > ${since}`.execute(
    db,
  );
  return rows[0]?.count ?? 0;
}

export async function insertInvitations(
  { db }: Context,
  rows: RowOf<'invitations'>[],
): Promise<void> {
  await insertRows(db, 'invitations', rows);
}

export async function endInvitation(
  { db }: Context,
  id: string,
  endedAs: InvitationTable['endedAs'],
): Promise<void> {
  await db.updateTable('invitations').set({ endedAs }).where('id', '=', id).execute();
}

/** Revokes someone's open invitations, except where `entitled` may invite, and gives the ids. */
export async function revokeOpenInvitations(
  ctx: Context,
  inviterId: string,
  entitled?: Actor,
): Promise<string[]> {
  const { rows } = await sql<{ id: string }>`
    update invitations set ended_as = 'Revoked' from communities
    where communities.id = invitations.community_id and ${allOf(
      equals('invitations.inviter_id', inviterId),
      isOpenInvitation(ctx),
      entitled && sql<boolean>`(${communityAccess.allows(entitled, 'invite')}) is not true`,
    )}
    returning invitations.id`.execute(ctx.db);
  return rows.map(({ id }) => id);
}

/**
 * Counts a use of the invitation that the caller holds, or else of their own, and gives the ids. One to
 * their address stays open if they join by another, or it would show whose address that is.
 */
export async function spendInvitations(
  ctx: Context,
  communityId: string,
  heldId: string | null,
): Promise<string[]> {
  const { rows } = await sql<{ id: string }>`
    update invitations as spent set use_count = use_count + 1 from communities
    where communities.id = ${communityId} and spent.community_id = communities.id
      and (${equals('spent.id', heldId)}
        or spent.id in (${ownInvitations(ctx)}) and (spent.kind = 'Person' or ${heldId === null}))
    returning spent.id`.execute(ctx.db);
  return rows.map(({ id }) => id);
}

export function deleteInvitationsExpiredBy({ db }: Context, cutoff: Instant): Promise<void> {
  return deleteInBatches(db, 'invitations', sql`expires_at <= ${cutoff}`);
}
