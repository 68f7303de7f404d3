import { sql } from 'kysely';
import { type Condition, equals } from '#api/platform/db/conditions.ts';
import { policySql } from '#api/platform/db/policy-sql.ts';
import { userIdOf } from '#domain/access/actor.ts';
import { assertionPolicy } from '#domain/assertions/policy.ts';
import { activityTies, keyTraits } from '../../activities/queries/access.ts';
import { isHomeStudentOf } from '../../users/queries.ts';

const ofActivity = (condition: Condition): Condition => sql<boolean>`exists (
  select from activities where activities.id = assertions.activity_id and ${condition})`;

export const assertionAccess = policySql(assertionPolicy, (actor) => ({
  ...keyTraits(actor),
  holder: equals('assertions.holder_id', userIdOf(actor)),
  local: ofActivity(activityTies(actor).local),
  organiser: ofActivity(activityTies(actor).organiser),
  homeStudent: isHomeStudentOf(actor, 'assertions.holder_id'),
}));
