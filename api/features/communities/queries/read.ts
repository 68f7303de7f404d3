import { type Selectable, sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { among, equals } from '#api/platform/db/conditions.ts';
import { batchRead } from '#api/platform/db/prewritten.ts';
import { userIdOf } from '#domain/access/actor.ts';
import type { TraitOf } from '#domain/access/policy.ts';
import type { Community } from '#domain/communities/contract.ts';
import { communityPolicy } from '#domain/communities/policy.ts';
import { GLOBAL_COMMUNITY_ID } from '#domain/communities/vocabulary.ts';
import type { Image } from '#domain/files/contract.ts';
import { foundOne } from '#domain/platform/errors.ts';
import { privateImageOf, publicImageOf } from '../../files/addresses.ts';
import type { CommunityTable } from '../tables.ts';
import { communityAccess, isLastOwner, isMemberOf } from './access.ts';
import { ownInvitations } from './invitation-access.ts';
import { lockCommunity } from './write.ts';

export interface CommunityRecord
  extends Community, Omit<Selectable<CommunityTable>, keyof Community> {
  traits: TraitOf<typeof communityPolicy>[];
  viewerMembershipId: string | null;
  /** Whether the caller is its only Owner. */
  isLastOwner: boolean;
}

const MEMBER_COUNT = sql<number>`(
  select coalesce(sum(count), 0) from membership_tallies
  where community_id = communities.id and status = 'Accepted')`;

const readCommunities = batchRead(({ db, actor, clock }, ids) =>
  db
    .selectFrom('communities')
    .leftJoin('memberships as own', (join) =>
      join
        .onRef('own.communityId', '=', 'communities.id')
        .on(equals('own.user_id', userIdOf(actor))),
    )
    .selectAll('communities')
    .select([
      'own.id as viewerMembershipId',
      'own.status as viewerJoinStatus',
      'own.role as viewerRole',
      'own.isMuted',
    ])
    .select([
      MEMBER_COUNT.as('memberCount'),
      sql<boolean>`exists (${ownInvitations({ actor, clock })})`.as('isInvited'),
      isLastOwner('own').as('isLastOwner'),
      communityAccess.traits(actor).as('traits'),
    ])
    .where(among('communities.id', ids))
    .where(communityAccess.visibleTo(actor)),
);

export async function findCommunities(
  ctx: Context,
  ids: readonly string[],
): Promise<CommunityRecord[]> {
  const { actor } = ctx;
  const rows = await readCommunities(ctx, ids);

  return rows.map((row) => {
    const allowedActions = communityPolicy.allowedActions(actor, row);
    const image = (id: string): Image =>
      (row.status === 'Approved' ? publicImageOf : privateImageOf)(ctx, id);
    return {
      ...row,
      allowedActions,
      viewerHasMuted: row.viewerJoinStatus === 'Accepted' && row.isMuted === true,
      viewerIsInvited:
        row.isInvited && row.viewerJoinStatus !== 'Accepted' && row.viewerJoinStatus !== 'Banned',
      isGlobal: row.id === GLOBAL_COMMUNITY_ID,
      thumbnailImage: row.thumbnailImageId === null ? null : image(row.thumbnailImageId),
      images: row.imageIds.map(image),
      viewerRole: row.viewerJoinStatus === 'Accepted' ? row.viewerRole : null,
      rejectionReason: allowedActions.includes('viewInternals') ? row.rejectionReason : null,
    };
  });
}

/** All that is left of a deleted community, for those who were its members. */
export function findDeletedNames(
  { db, actor }: Context,
  ids: readonly string[],
): Promise<{ id: string; name: string }[]> {
  return db
    .selectFrom('communities')
    .select(['id', 'name'])
    .where(among('id', ids))
    .where('deletedAt', 'is not', null)
    .where(isMemberOf(actor, 'communities.id'))
    .execute();
}

export async function getCommunity(ctx: Context, id: string): Promise<CommunityRecord> {
  return foundOne(await findCommunities(ctx, [id]));
}

export async function getCommunityLocked(ctx: Context, id: string): Promise<CommunityRecord> {
  await lockCommunity(ctx, id);
  return getCommunity(ctx, id);
}
