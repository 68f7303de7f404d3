import { type RawBuilder, sql } from 'kysely';
import type { Actor } from '#domain/access/actor.ts';
import type { Policy } from '#domain/access/policy.ts';
import { allOf, anyOf, type Condition } from './conditions.ts';
import { prewritten } from './prewritten.ts';

export interface PolicySql<Action extends string, Trait extends string> {
  /** True of the rows on which the actor is granted the action. Guards are not part of it. */
  allows: (actor: Actor, action: Action) => RawBuilder<boolean>;
  /** The one predicate behind every list, batch, count and notification. */
  visibleTo: (actor: Actor) => RawBuilder<boolean>;
  /** The row's traits, to select and hand to the policy. */
  traits: (actor: Actor) => RawBuilder<Trait[]>;
}

/** Turns a policy into SQL, given what each of its traits means in SQL. */
export function policySql<Action extends string, Trait extends string>(
  policy: Pick<Policy<Action | 'view', Trait>, 'conditions' | 'actions'>,
  explain: (actor: Actor) => Record<Trait, Condition>,
): PolicySql<Action | 'view', Trait> {
  const granting = (action: Action | 'view'): ((actor: Actor) => RawBuilder<boolean>) =>
    prewritten((actor) => {
      const meaning = explain(actor);
      const alternatives = policy.conditions(actor, action);
      return anyOf(
        ...alternatives.map((traits) => allOf(...traits.map((trait) => meaning[trait]))),
      );
    });
  const grants = Object.fromEntries(
    policy.actions.map((action) => [action, granting(action)]),
  ) as Record<Action | 'view', ReturnType<typeof granting>>;

  return {
    allows: (actor, action) => grants[action](actor),
    visibleTo: grants.view,
    traits: prewritten((actor) => traitsArray(explain(actor))),
  };
}

/** Grants nothing, to anyone, on the rows that fail a condition: those that are deleted, say. */
export function within<Action extends string, Trait extends string>(
  condition: Condition,
  access: PolicySql<Action, Trait>,
): PolicySql<Action, Trait> {
  return {
    allows: (actor, action) => allOf(condition, access.allows(actor, action)),
    visibleTo: (actor) => allOf(condition, access.visibleTo(actor)),
    traits: access.traits,
  };
}

export function traitsArray<Trait extends string>(
  meaning: Record<Trait, Condition>,
): RawBuilder<Trait[]> {
  const cases = Object.entries<Condition>(meaning).map(
    ([trait, holds]) => sql`case when ${holds} then ${sql.lit(trait)} end`,
  );
  return sql<Trait[]>`array_remove(array[${sql.join(cases)}], null)`;
}
