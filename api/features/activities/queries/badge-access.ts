import { sql } from 'kysely';
import { allOf, equals } from '#api/platform/db/conditions.ts';
import { policySql } from '#api/platform/db/policy-sql.ts';
import { userIdOf } from '#domain/access/actor.ts';
import { badgePolicy } from '#domain/badges/policy.ts';
import { hasPendingAmendment } from '../../amendments/queries.ts';
import { activityTies, isIndependentOfActivity } from './access.ts';

/**
 * For queries that join `badges` and `activities`. It is kept here, because an activity names its
 * badge only to those who may see that.
 */
export const badgeAccess = policySql(badgePolicy, (actor) => ({
  ...activityTies(actor),
  published: sql<boolean>`badges.status = 'Approved' and activities.status = 'Approved'`,
  submitted: sql<boolean>`badges.submitted_at is not null`,
  independent: allOf(
    isIndependentOfActivity(actor),
    sql<boolean>`not ${equals('badges.creator_id', userIdOf(actor))}`,
    sql<boolean>`not ${hasPendingAmendment('badges.id', actor)}`,
  ),
}));
