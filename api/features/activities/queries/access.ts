import { type RawBuilder, sql } from 'kysely';
import {
  allOf,
  ALWAYS,
  among,
  anyOf,
  type Condition,
  equals,
  isLocalTo,
  NEVER,
} from '#api/platform/db/conditions.ts';
import { policySql } from '#api/platform/db/policy-sql.ts';
import { type Actor, userIdOf } from '#domain/access/actor.ts';
import {
  type ACTIVITY_TIES,
  activityPolicy,
  jointDegreeInstitution,
  type KEY_TRAITS,
} from '#domain/activities/policy.ts';
import { PARTICIPANT_STATES } from '#domain/enrollments/vocabulary.ts';
import { hasPendingAmendment } from '../../amendments/queries.ts';

function organises(actor: Actor): RawBuilder<boolean> {
  if (actor.kind !== 'user') return NEVER;
  const institutionId = jointDegreeInstitution(actor);
  return anyOf(
    equals('activities.coordinator_id', actor.userId),
    // Unlike `in`, an array lets both alternatives use an index.
    sql<boolean>`activities.id = any(array(select activity_id from co_organisers where user_id = ${actor.userId}))`,
    institutionId &&
      sql<boolean>`activities.offer_type is not distinct from 'FullStudyProgramme'
        and ${institutionId} = any(activities.institution_ids)`,
  );
}

/** For any query that has `activities` in it. */
export function activityTies(actor: Actor): Record<keyof typeof ACTIVITY_TIES, Condition> {
  return {
    local: isLocalTo(actor, 'activities.provider_id'),
    organiser: organises(actor),
  };
}

export function keyTraits(actor: Actor): Record<keyof typeof KEY_TRAITS, Condition> {
  return { unlimited: actor.kind === 'service' && !actor.isForOwnStudents ? ALWAYS : NEVER };
}

export function isReviewer(actor: Actor, activityColumn = 'activities.id'): RawBuilder<boolean> {
  if (actor.kind !== 'user') return NEVER;
  return sql`${sql.ref(activityColumn)} = any(array(select activity_id from reviewers where user_id = ${actor.userId}))`;
}

export function isIndependentOfActivity(actor: Actor): RawBuilder<boolean> {
  return allOf(
    sql<boolean>`not ${anyOf(organises(actor), equals('activities.creator_id', userIdOf(actor)))}`,
  );
}

export const activityAccess = policySql(activityPolicy, (actor) => ({
  ...activityTies(actor),
  approved: sql<boolean>`activities.status = 'Approved'`,
  external: sql<boolean>`activities.external_id is not null`,
  submitted: sql<boolean>`activities.status <> 'Draft'
    or activities.id in (select activity_id from badges where submitted_at is not null)`,
  independent: allOf(
    isIndependentOfActivity(actor),
    sql<boolean>`not ${hasPendingAmendment('activities.id', actor)}`,
  ),
  coordinator: equals('activities.coordinator_id', userIdOf(actor)),
  reviewer: isReviewer(actor),
  doorHelper:
    actor.kind === 'user'
      ? sql<boolean>`activities.id = any(array(select activity_id from door_helpers where user_id = ${actor.userId}))`
      : NEVER,
  participant: sql<boolean>`activities.id in (
    select activity_id from enrollments
    where ${equals('applicant_id', userIdOf(actor))} and ${among('state', PARTICIPANT_STATES)})`,
}));
