import type { UserActor } from '#domain/access/actor.ts';
import { addDays, after, type CalendarDate, DAY, dayIn } from '#domain/platform/time.ts';
import type { Context } from '../platform/context.ts';

/** The demo's days are counted from today in this zone. */
export const DEMO_ZONE = 'Europe/Berlin';

/** Lets the demo act through the real services, as anyone and on any past day. */
export interface Stage {
  system: Context;
  /** A context for someone acting some days from today, which is negative in the past. */
  as(actor: UserActor, day: number): Context;
  date: (day: number) => CalendarDate;
}

export function setStage(ctx: Context): Stage {
  const now = ctx.clock.now();
  // The past sends no mail.
  const system = { ...ctx, enqueue: async () => {} };
  let step = 0;
  return {
    system,
    as(actor, day) {
      // Each action gets a later moment than the last, so that lists have a natural order.
      const moment = after(now, day * DAY + step++ * 100);
      return { ...system, actor, clock: { now: () => moment } };
    },
    date: (day) => addDays(dayIn(DEMO_ZONE, now), day),
  };
}

/** Steps round a list, so that the demo varies and is still the same every time. */
export function nth<Item>(items: readonly Item[], index: number): Item {
  return items[index % items.length] as Item;
}

/** Tells nobody, since old news would bury everything else among the demo accounts' notifications. */
export function quietly(stage: Stage): Stage {
  return { ...stage, as: (actor, day) => ({ ...stage.as(actor, day), changeHandlers: [] }) };
}
