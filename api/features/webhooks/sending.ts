import { setTimeout as sleep } from 'node:timers/promises';
import type { Context } from '#api/platform/context.ts';
import type { Sweep } from '#api/platform/feature.ts';
import { after, MINUTE } from '#domain/platform/time.ts';
import { findLastPosition } from '../changes/queries/log.ts';
import { settleChanges } from '../changes/settling.ts';
import { attemptDelivery } from './attempt.ts';
import { queueNextChanges } from './messages.ts';
import { claimDueDelivery } from './queries/deliveries.ts';
import { findLiveWebhooks } from './queries/webhooks.ts';

const LOOK_EVERY_MS = 2_000;
/** Longer than any attempt. */
const CLAIM_MS = MINUTE;

/**
 * One message at a time. The log is read only when nothing is due, so a slow receiver's backlog
 * waits there, and a failure ends the run, so a receiver that is down is not flooded.
 */
async function workThrough(ctx: Context, webhookId: string, stopping?: AbortSignal): Promise<void> {
  for (let goesOn = true; goesOn && !stopping?.aborted;) {
    const [webhook] = await findLiveWebhooks(ctx, webhookId);
    if (!webhook) return;
    const until = after(ctx.clock.now(), CLAIM_MS);
    const due = await claimDueDelivery(ctx, { webhookId, until });
    goesOn = await (due ? attemptDelivery(ctx, webhook, due) : queueNextChanges(ctx, webhookId));
  }
}

async function findBusyIds(ctx: Context): Promise<string[]> {
  const live = await findLiveWebhooks(ctx);
  if (live.length === 0) return [];
  await settleChanges(ctx);
  const last = await findLastPosition(ctx);
  return live.filter(({ hasDue, logPosition }) => hasDue || logPosition < last).map(({ id }) => id);
}

/**
 * Each webhook has a lane of its own, which the job queue's one worker for each kind could not give
 * it. While any lane is busy, the others go on being served.
 */
export const webhookSending: Sweep = {
  name: 'send webhooks',
  everyMs: LOOK_EVERY_MS,
  async run(ctx, stopping) {
    const lanes = new Map<string, Promise<unknown>>();
    const open = (id: string): Promise<unknown> =>
      workThrough(ctx, id, stopping)
        .catch((error: unknown) => ctx.log.error({ err: error, webhookId: id }, 'webhook failed'))
        .finally(() => lanes.delete(id));
    try {
      do {
        for (const id of await findBusyIds(ctx)) if (!lanes.has(id)) lanes.set(id, open(id));
        await Promise.race([
          Promise.all(lanes.values()),
          sleep(LOOK_EVERY_MS, null, { ref: false }),
        ]);
      } while (lanes.size > 0 && !stopping?.aborted);
    } finally {
      await Promise.all(lanes.values());
    }
  },
};
