import { Refusal, type UserErrorCode } from './errors.ts';

/** Says why something cannot be done in a situation, or null when it can. */
export type Guard<Situation> = (situation: Situation) => UserErrorCode | null;

export interface Transition<Status, Situation> {
  /** Null stands for an item that does not exist yet. */
  from: readonly (Status | null)[];
  to: Status | ((situation: Situation) => Status);
  /** The refusal from any other status. WRONG_STATE by default. */
  otherwise?: UserErrorCode;
  guards?: readonly Guard<Situation>[];
}

export interface Lifecycle<Event extends string, Status, Situation> {
  /** The event's conditions, in the form that a policy takes. */
  guard(event: Event): Guard<Situation>;
  /** The status that the event leads to. Refuses an event that the table does not allow. */
  next(event: Event, situation: Situation): Status;
}

export function defineLifecycle<
  Event extends string,
  Status extends string,
  Situation extends { status: Status | null },
>(table: Record<Event, Transition<Status, Situation>>): Lifecycle<Event, Status, Situation> {
  const guard =
    (event: Event): Guard<Situation> =>
    (situation) => {
      const { from, otherwise = 'WRONG_STATE', guards = [] } = table[event];
      if (!from.includes(situation.status)) return otherwise;
      return guards.map((each) => each(situation)).find((refusal) => refusal !== null) ?? null;
    };

  return {
    guard,
    next(event, situation) {
      const refusal = guard(event)(situation);
      if (refusal) throw new Refusal(refusal);
      const { to } = table[event];
      return typeof to === 'function' ? to(situation) : to;
    },
  };
}
