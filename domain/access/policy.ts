import { Refusal } from '../platform/errors.ts';
import type { KeyScope } from '../platform/key-scopes.ts';
import type { Guard } from '../platform/lifecycle.ts';
import { type Actor } from './actor.ts';
import type { SiteRole } from './roles.ts';

/**
 * Gives an action to someone on the items that have all of some traits. A trait is a fact about an
 * item and an actor, such as "approved" or "organiser". Grants are data rather than functions so
 * that the API can turn the same rules into SQL.
 */
export interface Grant<Trait extends string> {
  to: 'anyone' | 'user' | SiteRole | KeyScope;
  when: readonly Trait[];
}

export function grant<const Trait extends string = never>(
  to: Grant<Trait>['to'],
  ...when: Trait[]
): Grant<Trait> {
  return { to, when };
}

export interface PolicyRules<Action extends string, Trait extends string, Item> {
  /** Each trait, with its meaning in words. */
  traits: Record<Trait, string>;
  /** Who may do each action. One matching grant is enough. */
  grants: Record<Action, readonly Grant<NoInfer<Trait>>[]>;
  /** What must also hold of the item's state, whoever acts. */
  guards?: { [Each in Action]?: Guard<Item> };
}

type WithTraits<Item, Trait> = Item & { traits: readonly Trait[]; version?: number };

export interface Policy<Action extends string, Trait extends string, Item = never> {
  rules: PolicyRules<Action, Trait, Item>;
  actions: Action[];
  /** The sets of traits that would each let this actor do the action. */
  conditions(actor: Actor, action: Action): (readonly Trait[])[];
  allowedActions(actor: Actor, item: WithTraits<Item, Trait>): Action[];
  /** Refuses for lack of right, then for a stale version, then for the item's state. */
  enforce(
    actor: Actor,
    action: Action,
    item: WithTraits<Item, Trait>,
    expectedVersion?: number,
  ): void;
}

export type ActionOf<Of> = Of extends { actions: (infer Action)[] } ? Action : never;
export type TraitOf<Of extends { rules: { traits: object } }> = keyof Of['rules']['traits'];

function isGrantee(actor: Actor, { to }: Grant<string>): boolean {
  if (to === 'anyone') return true;
  if (actor.kind === 'service') return actor.scopes.some((scope) => scope === to);
  return actor.kind === 'user' && (to === 'user' || actor.roles.some((role) => role === to));
}

export function definePolicy<Action extends string, Trait extends string, Item = object>(
  rules: PolicyRules<Action, Trait, Item>,
): Policy<Action, Trait, Item> {
  const actions = Object.keys(rules.grants) as Action[];

  const conditions = (actor: Actor, action: Action): (readonly Trait[])[] =>
    actor.kind === 'system'
      ? [[]]
      : rules.grants[action].filter((each) => isGrantee(actor, each)).map(({ when }) => when);

  const isGranted = (actor: Actor, action: Action, traits: readonly Trait[]): boolean =>
    conditions(actor, action).some((needed) => needed.every((trait) => traits.includes(trait)));

  return {
    rules,
    actions,
    conditions,
    allowedActions: (actor, item) =>
      actions.filter(
        (action) => isGranted(actor, action, item.traits) && !rules.guards?.[action]?.(item),
      ),
    enforce(actor, action, item, expectedVersion) {
      if (!isGranted(actor, action, item.traits)) {
        throw new Refusal(actor.kind === 'visitor' ? 'UNAUTHENTICATED' : 'FORBIDDEN');
      }
      if (expectedVersion !== undefined && expectedVersion !== item.version) {
        throw new Refusal('VERSION_CONFLICT');
      }
      const refusal = rules.guards?.[action]?.(item);
      if (refusal) throw new Refusal(refusal);
    },
  };
}
