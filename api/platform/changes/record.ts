import type { ChangesHandler, Context } from '../context.ts';
import { chunksOf } from '../db/sets.ts';
import type { Feature } from '../feature.ts';
import type { Change } from './change.ts';
import { insertChanges } from './queries.ts';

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
export function recordChange(ctx: Context, change: Change): Promise<void> {
  return recordChanges(ctx, [change]);
}

/** As `recordChange`, with a few statements for each chunk of changes. */
export async function recordChanges(ctx: Context, changes: readonly Change[]): Promise<void> {
  for (const chunk of chunksOf(changes)) {
    await insertChanges(ctx, chunk);
    const heard: Change[] = [];
    for (const change of chunk) heard.push(await withAudiences(ctx, change));
    for (const handle of ctx.changeHandlers) await handle(ctx, heard);
  }
}

export function changeHandlersOf({ onChange, onChanges }: Feature): ChangesHandler[] {
  const handlers = onChanges ? [onChanges] : [];
  if (onChange)
    handlers.push(async (ctx, changes) => {
      for (const change of changes)
        await onChange(change.by ? { ...ctx, actor: change.by } : ctx, change);
    });
  return handlers;
}
