import { type RawBuilder, sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { NEVER } from '#api/platform/db/conditions.ts';
import { policySql, within } from '#api/platform/db/policy-sql.ts';
import type { Actor } from '#domain/access/actor.ts';
import { invitationPolicy } from '#domain/communities/policy.ts';
import type { InvitationStatus } from '#domain/communities/vocabulary.ts';
import { communityAccess } from './access.ts';

export function invitationStatus({ clock }: Pick<Context, 'clock'>): RawBuilder<InvitationStatus> {
  return sql`coalesce(invitations.ended_as, case
    when invitations.use_count >= invitations.max_uses then 'Used'
    when invitations.expires_at <= ${clock.now()} then 'Expired' else 'Open' end)`;
}

export function isOpenInvitation(ctx: Pick<Context, 'clock'>): RawBuilder<boolean> {
  return sql`${invitationStatus(ctx)} = 'Open'`;
}

/** One from a person whom they have blocked is never put before them. */
function isInvitee(actor: Actor): RawBuilder<boolean> {
  if (actor.kind !== 'user') return NEVER;
  return sql`((invitations.invitee_id = ${actor.userId}
    or invitations.email = (select email from users where id = ${actor.userId}))
    and not exists (select from blocks where blocker_id = ${actor.userId} and blocked_id = invitations.inviter_id))`;
}

/** For a query that joins `invitations` to `communities`. */
export const invitationAccess = within(
  sql<boolean>`communities.deleted_at is null`,
  policySql(invitationPolicy, (actor) => ({
    inviter: communityAccess.allows(actor, 'invite'),
    invitee: isInvitee(actor),
  })),
);

/** True of an invitation that was made before the caller was last removed or banned. */
export function predatesRemoval(actor: Actor): RawBuilder<boolean> {
  if (actor.kind !== 'user') return NEVER;
  return sql`exists (select from memberships as removed
    where removed.user_id = ${actor.userId} and removed.community_id = invitations.community_id
      and removed.removed_at >= invitations.created_at)`;
}

/** For a query over `communities`: the ids of the open invitations that were sent to the caller. */
export function ownInvitations(ctx: Pick<Context, 'actor' | 'clock'>): RawBuilder<unknown> {
  return sql`select invitations.id from invitations
    where invitations.community_id = communities.id and ${isInvitee(ctx.actor)} and ${isOpenInvitation(ctx)}
      and not ${predatesRemoval(ctx.actor)}`;
}
