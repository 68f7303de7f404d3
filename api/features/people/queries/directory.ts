import { sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import {
  allOf,
  amongIfAny,
  anyOf,
  type Condition,
  equals,
  hasWords,
} from '#api/platform/db/conditions.ts';
import { type Listing, paginate, paginateByParent } from '#api/platform/db/paginate.ts';
import { userIdOf } from '#domain/access/actor.ts';
import type { Community } from '#domain/communities/contract.ts';
import { peopleEndpoints } from '#domain/people/contract.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import type { Page } from '#domain/platform/paging.ts';
import type { User } from '#domain/users/contract.ts';
import { communityAccess } from '../../communities/queries/access.ts';
import { communityListing } from '../../communities/queries/list.ts';
import { findCommunities } from '../../communities/queries/read.ts';
import { maySearchPeople } from '../../security/queries.ts';
import { BY_NAME, findUsers, userAccess } from '../../users/queries.ts';

type Filter = { search?: string; institutions?: string[] };

const browsable = ({ actor }: Context): Condition =>
  allOf(userAccess.allows(actor, 'browse'), maySearchPeople(actor));

/** Only a listed person is found by their interests, whoever may see them in the list. */
function peopleWhere(ctx: Context, filter: Filter, where: Condition): Listing<User, 'Name'> {
  return {
    table: 'users',
    where: allOf(
      where,
      anyOf(
        hasWords('users.folded_name', filter.search),
        allOf(
          sql<boolean>`users.is_listed`,
          hasWords(['users.folded_name', 'users.folded_interests'], filter.search),
        ),
      ),
      amongIfAny('users.institution_id', filter.institutions),
    ),
    sortsLast: !!filter.search,
    sorts: BY_NAME,
    load: (ids) => findUsers(ctx, ids),
  };
}

export function listPeople(
  ctx: Context,
  request: InputOf<typeof peopleEndpoints.list>,
): Promise<Page<User>> {
  return paginate(ctx.db, peopleWhere(ctx, request, browsable(ctx)), request);
}

export function listBlocked(
  ctx: Context,
  request: InputOf<typeof peopleEndpoints.listBlocked>,
): Promise<Page<User>> {
  const isBlocked = sql<boolean>`users.id in (
    select blocked_id from blocks where ${equals('blocker_id', userIdOf(ctx.actor))})`;
  return paginate(ctx.db, peopleWhere(ctx, request, isBlocked), request);
}

/** Fewer are sorted whole. More lie close enough together to be found by going through all names in order. */
const MANY_MEMBERS = 2_000;

export async function listMembersByCommunities(
  ctx: Context,
  request: InputOf<typeof peopleEndpoints.listByCommunities>,
): Promise<Page<User>[]> {
  const { actor } = ctx;
  const communities = await findCommunities(ctx, request.parentIds);
  // Known beforehand, or the planner could not start from the few who are listed.
  const moderatedIds = communities
    .filter(({ allowedActions }) => allowedActions.includes('moderate'))
    .map(({ id }) => id);
  const isShown = allOf(
    equals('memberships.status', 'Accepted'),
    request.role && equals('memberships.role', request.role),
    communityAccess.allows(actor, 'viewMembers'),
    anyOf(
      browsable(ctx),
      equals('users.id', userIdOf(actor)),
      amongIfAny('communities.id', moderatedIds),
    ),
  );
  const listing = {
    ...peopleWhere(ctx, request, isShown),
    joins: sql`join memberships on memberships.user_id = users.id
      join communities on communities.id = memberships.community_id`,
    parentColumn: 'memberships.community_id',
    sortsLast:
      !!request.search ||
      !!request.role ||
      communities.every(({ memberCount }) => memberCount < MANY_MEMBERS),
  };
  return paginateByParent(ctx.db, listing, request);
}

export function listSharedCommunities(
  ctx: Context,
  request: InputOf<typeof peopleEndpoints.listSharedCommunities>,
): Promise<Page<Community>[]> {
  const mine = communityListing(ctx, { ...request, myCommunitiesOnly: true });
  const listing = {
    ...mine,
    joins: sql`join memberships as theirs on theirs.community_id = communities.id and theirs.status = 'Accepted'
      join users on users.id = theirs.user_id`,
    where: allOf(mine.where, userAccess.allows(ctx.actor, 'writeTo')),
    parentColumn: 'theirs.user_id',
  };
  return paginateByParent(ctx.db, listing, request);
}
