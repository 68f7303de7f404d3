import { sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import {
  allOf,
  among,
  anyOf,
  equals,
  folded,
  hasWords,
  overlapsIfAny,
} from '#api/platform/db/conditions.ts';
import { byNewest, byText, paginate } from '#api/platform/db/paginate.ts';
import { batchRead } from '#api/platform/db/prewritten.ts';
import type { TraitOf } from '#domain/access/policy.ts';
import type { Badge, badgeEndpoints } from '#domain/badges/contract.ts';
import { badgePolicy } from '#domain/badges/policy.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import { foundOne } from '#domain/platform/errors.ts';
import type { Page } from '#domain/platform/paging.ts';
import { badgeAccess } from '../../activities/queries/badge-access.ts';
import { type ActivityRecord, getActivityLocked } from '../../activities/queries/read.ts';
import {
  hasPendingAmendment,
  latestAmendment,
  type StoredAmendment,
  toAmendment,
} from '../../amendments/queries.ts';
import { filePath, imageOf } from '../../files/addresses.ts';
import { emblemPath } from '../emblem.ts';

export interface BadgeRecord extends Badge {
  traits: TraitOf<typeof badgePolicy>[];
  creatorId: string;
  imageId: string | null;
  imagePath: string;
  storedAmendment: StoredAmendment | null;
}

const readBadges = batchRead(({ db, actor }, ids) =>
  db
    .selectFrom('badges')
    .innerJoin('activities', 'activities.id', 'badges.activityId')
    .selectAll('badges')
    .select(['activities.sdgs', badgeAccess.traits(actor).as('traits')])
    .select(latestAmendment('badges.id').as('storedAmendment'))
    .where(among('badges.id', ids))
    .where(badgeAccess.visibleTo(actor)),
);

export async function findBadges(ctx: Context, ids: readonly string[]): Promise<BadgeRecord[]> {
  const { actor, config } = ctx;
  const rows = await readBadges(ctx, ids);

  return rows.map((row) => {
    const allowedActions = badgePolicy.allowedActions(actor, row);
    const imagePath = row.imageId ? filePath(row.imageId) : emblemPath(row.sdgs);
    const isInsider = allowedActions.includes('viewInternals');
    return {
      ...row,
      allowedActions,
      imagePath,
      image: imageOf(ctx, row.imageId),
      imageUrl: config.publicUrl + imagePath,
      rejectionReason: isInsider ? row.rejectionReason : null,
      amendment: isInsider && row.storedAmendment ? toAmendment(row.storedAmendment) : null,
    };
  });
}

export async function getBadge(ctx: Context, id: string): Promise<BadgeRecord> {
  return foundOne(await findBadges(ctx, [id]));
}

export async function getBadgeLocked(
  ctx: Context,
  id: string,
): Promise<{ badge: BadgeRecord; activity: ActivityRecord }> {
  const activity = await getActivityLocked(ctx, (await getBadge(ctx, id)).activityId);
  // Read again, because it may have changed while we waited for the lock.
  return { badge: await getBadge(ctx, id), activity };
}

export function listBadges(
  ctx: Context,
  request: InputOf<typeof badgeEndpoints.list>,
): Promise<Page<Badge>> {
  const { db, actor } = ctx;
  const scopes = {
    Catalogue: allOf(equals('badges.status', 'Approved'), equals('activities.status', 'Approved')),
    AwaitingReview: allOf(
      anyOf(equals('badges.status', 'PendingApproval'), hasPendingAmendment('badges.id')),
      badgeAccess.allows(actor, 'review'),
    ),
  };
  return paginate(
    db,
    {
      table: 'badges',
      joins: sql`join activities on activities.id = badges.activity_id`,
      where: allOf(
        badgeAccess.visibleTo(actor),
        scopes[request.scope ?? 'Catalogue'],
        hasWords(folded('badges.name'), request.titlePattern),
        request.communityId && equals('activities.community_id', request.communityId),
        request.providerId && equals('activities.provider_id', request.providerId),
        overlapsIfAny('activities.sdgs', request.sDGs),
      ),
      sorts: { Name: byText('badges.name'), CreationDate: byNewest('badges.created_at') },
      load: (ids) => findBadges(ctx, ids),
    },
    request,
  );
}
