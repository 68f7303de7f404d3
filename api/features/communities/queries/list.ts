import { sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import {
  allOf,
  amongIfAny,
  anyOf,
  equals,
  folded,
  hasWords,
  overlapsIfAny,
} from '#api/platform/db/conditions.ts';
import {
  byNewest,
  byText,
  type Listing,
  paginate,
  paginateByParent,
} from '#api/platform/db/paginate.ts';
import { type Community, communityEndpoints } from '#domain/communities/contract.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import type { Page } from '#domain/platform/paging.ts';
import { communityAccess, isMemberOf } from './access.ts';
import { findCommunities } from './read.ts';

type Request = InputOf<typeof communityEndpoints.list>;

const SORTS = {
  Name: byText('communities.name'),
  PublishDate: byNewest(sql`coalesce(communities.published_at, communities.created_at)`),
};

export function communityListing(
  ctx: Context,
  request: Request,
): Listing<Community, keyof typeof SORTS> {
  const { actor } = ctx;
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
    hasWords(folded('communities.name'), request.namePattern),
    hasWords(
      sql`fold(concat_ws(' ', communities.name, communities.short_description))`,
      request.search,
    ),
    overlapsIfAny('communities.sdgs', request.sDGs),
    amongIfAny('communities.provider_id', request.institutions),
    request.myCommunitiesOnly && isMemberOf(actor, 'communities.id'),
    request.highlightedCommunitiesOnly && sql<boolean>`communities.is_highlighted`,
  );
  return { table: 'communities', where, sorts: SORTS, load: (ids) => findCommunities(ctx, ids) };
}

export function listCommunities(ctx: Context, request: Request): Promise<Page<Community>> {
  return paginate(ctx.db, communityListing(ctx, request), request);
}

export function listCommunitiesByProviders(
  ctx: Context,
  request: InputOf<typeof communityEndpoints.listByProviders>,
): Promise<Page<Community>[]> {
  const parentColumn = 'communities.provider_id';
  return paginateByParent(ctx.db, { ...communityListing(ctx, request), parentColumn }, request);
}
