import { recordChanges } from '#api/platform/changes/record.ts';
import type { Context, Job } from '#api/platform/context.ts';
import { inBatches, SWEEP_BATCH } from '#api/platform/db/batches.ts';
import type { Sweep } from '#api/platform/feature.ts';
import type { NotificationType } from '#domain/notifications/vocabulary.ts';
import { after, HOUR, MINUTE } from '#domain/platform/time.ts';
import { findActor } from '../users/queries.ts';
import { claimClosing, claimOpened } from './queries/activities.ts';
import { claimDueSearches, type DueSearches, findNewMatches } from './queries/searches.ts';

/** An approval is dated before it commits, so the newest are left for the next round. */
const SETTLING_MS = MINUTE;

function tell(
  ctx: Context,
  type: NotificationType,
  news: readonly { userId: string; activityId: string }[],
): Promise<void> {
  return recordChanges(
    ctx,
    news.map(({ userId, activityId }) => ({
      type: 'user.reminded',
      entityId: userId,
      notify: { type, userIds: [userId], subjectId: activityId },
    })),
  );
}

export const deadlineAlerts: Sweep = {
  name: 'tell of saved activities',
  everyMs: 10 * MINUTE,
  async run(ctx) {
    const claims = [
      ['SavedActivityOpened', claimOpened],
      ['SavedActivityClosing', claimClosing],
    ] as const;
    for (const [type, claim] of claims)
      await inBatches(() =>
        ctx.transaction(async () => {
          const saves = await claim(ctx);
          await tell(ctx, type, saves);
          return saves.length;
        }),
      );
  },
};

export const searchCheck: Job<DueSearches> = {
  name: 'saved-search-check',
  async run(ctx, { userId, spans }) {
    const actor = await findActor(ctx, userId);
    if (!actor) return;
    const ids = new Set<string>();
    for (const span of spans)
      for (const id of await findNewMatches({ ...ctx, actor }, span)) ids.add(id);
    const news = [...ids].map((activityId) => ({ userId, activityId }));
    if (news.length > 0) await ctx.transaction(() => tell(ctx, 'SavedSearchMatched', news));
  },
};

export const searchAlerts: Sweep = {
  name: 'check saved searches',
  everyMs: HOUR,
  run: (ctx) =>
    inBatches(() =>
      ctx.transaction(async () => {
        const due = await claimDueSearches(ctx, after(ctx.clock.now(), -SETTLING_MS), SWEEP_BATCH);
        await ctx.enqueue(searchCheck, due);
        return due.length;
      }),
    ),
};
