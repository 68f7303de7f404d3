import type { Context } from '../context.ts';
import type { Sweep } from '../feature.ts';
import type { Change } from './change.ts';
import { insertChange, numberChanges } from './queries.ts';

async function withAudiences(ctx: Context, change: Change): Promise<Change> {
  if (!change.notify) return change;
  const others = await Promise.all(ctx.audiences.map((audienceOf) => audienceOf(ctx, change)));
  return {
    ...change,
    notify: { ...change.notify, userIds: change.notify.userIds.concat(...others) },
  };
}

/**
 * The one path by which a change leaves its audit entry, change-log row and notifications, and by
 * which other features hear of it. Call it in the transaction that makes the change.
 */
export async function recordChange(ctx: Context, change: Change): Promise<void> {
  await insertChange(ctx, change);
  const heard = await withAudiences(ctx, change);
  for (const handle of ctx.changeHandlers) await handle(ctx, heard);
}

export const changeNumbering: Sweep = {
  name: 'number changes',
  everyMs: 10_000,
  run: numberChanges,
};
