import { type Selectable, sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import {
  allOf,
  among,
  amongIfAny,
  anyOf,
  contains,
  hasWords,
  equals,
  overlapsIfAny,
} from '#api/platform/db/conditions.ts';
import { byNewest, byText, paginate } from '#api/platform/db/paginate.ts';
import { userIdOf } from '#domain/access/actor.ts';
import type { TraitOf } from '#domain/access/policy.ts';
import type { Community, communityEndpoints } from '#domain/communities/contract.ts';
import { communityPolicy } from '#domain/communities/policy.ts';
import { GLOBAL_COMMUNITY_ID } from '#domain/communities/vocabulary.ts';
import type { Image } from '#domain/files/contract.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import { foundOne } from '#domain/platform/errors.ts';
import type { Page } from '#domain/platform/paging.ts';
import { privateImageOf, publicImageOf } from '../../files/addresses.ts';
import type { CommunityTable } from '../tables.ts';
import { communityAccess, isLastOwner, isMemberOf } from './access.ts';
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

export async function findCommunities(
  ctx: Context,
  ids: readonly string[],
): Promise<CommunityRecord[]> {
  const { db, actor } = ctx;
  const rows = await db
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
    ])
    .select([
      MEMBER_COUNT.as('memberCount'),
      isLastOwner('own').as('isLastOwner'),
      communityAccess.traits(actor).as('traits'),
    ])
    .where(among('communities.id', ids))
    .where(communityAccess.visibleTo(actor))
    .execute();

  return rows.map((row) => {
    const allowedActions = communityPolicy.allowedActions(actor, row);
    const image = (id: string): Image =>
      (row.status === 'Approved' ? publicImageOf : privateImageOf)(ctx, id);
    return {
      ...row,
      allowedActions,
      isGlobal: row.id === GLOBAL_COMMUNITY_ID,
      thumbnailImage: row.thumbnailImageId === null ? null : image(row.thumbnailImageId),
      images: row.imageIds.map(image),
      viewerRole: row.viewerJoinStatus === 'Accepted' ? row.viewerRole : null,
      rejectionReason: allowedActions.includes('viewInternals') ? row.rejectionReason : null,
    };
  });
}

export async function getCommunity(ctx: Context, id: string): Promise<CommunityRecord> {
  return foundOne(await findCommunities(ctx, [id]));
}

export async function getCommunityLocked(ctx: Context, id: string): Promise<CommunityRecord> {
  await lockCommunity(ctx, id);
  return getCommunity(ctx, id);
}

export function listCommunities(
  ctx: Context,
  request: InputOf<typeof communityEndpoints.list>,
): Promise<Page<Community>> {
  const { db, actor } = ctx;
  const scopes = {
    Catalogue: equals('communities.status', 'Approved'),
    ActivityHosts: communityAccess.allows(actor, 'createActivity'),
    Managed: anyOf(
      communityAccess.allows(actor, 'manage'),
      communityAccess.allows(actor, 'highlight'),
    ),
    Moderated: communityAccess.allows(actor, 'moderate'),
    AwaitingReview: allOf(
      equals('communities.status', 'PendingApproval'),
      communityAccess.allows(actor, 'review'),
    ),
  };
  const where = allOf(
    communityAccess.visibleTo(actor),
    scopes[request.scope ?? 'Catalogue'],
    contains('communities.name', request.namePattern),
    hasWords(
      sql`fold(concat_ws(' ', communities.name, communities.short_description))`,
      request.search,
    ),
    overlapsIfAny('communities.sdgs', request.sDGs),
    amongIfAny('communities.provider_id', request.institutions),
    request.myCommunitiesOnly && isMemberOf(actor, 'communities.id'),
    request.highlightedCommunitiesOnly && sql<boolean>`communities.is_highlighted`,
  );
  const sorts = {
    Name: byText('communities.name'),
    PublishDate: byNewest(sql`coalesce(communities.published_at, communities.created_at)`),
  };
  return paginate(
    db,
    { table: 'communities', where, sorts, load: (ids) => findCommunities(ctx, ids) },
    request,
  );
}
