import type { Insertable } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import type { ChangeFeed } from '#domain/changes/contract.ts';
import { foundOne } from '#domain/platform/errors.ts';
import { kindOfId, newId } from '#domain/platform/ids.ts';
import { LIMITS } from '#domain/platform/limits.ts';
import { findLastPosition } from '../changes/queries/log.ts';
import { readChanges } from '../changes/service.ts';
import { findServiceKeys } from '../service-keys/queries.ts';
import { actorOf } from '../service-keys/service.ts';
import { insertDeliveries } from './queries/deliveries.ts';
import { findWebhookLocked, noteProgress } from './queries/webhooks.ts';
import type { DeliveryTable } from './tables.ts';

/** It holds ids and no values: the receiver reads those with its key. */
export function messageOf(
  { clock }: Context,
  webhookId: string,
  { type, entityId, isRemoval, occurredAt }: ChangeFeed['changes'][number],
): Insertable<DeliveryTable> {
  return {
    id: newId('WebhookDelivery'),
    webhookId,
    type,
    body: JSON.stringify({ type, timestamp: occurredAt, data: { entityId, isRemoval } }),
    createdAt: clock.now(),
    dueAt: clock.now(),
  };
}

/** Turns the next part of a key's change feed into deliveries. Says whether to ask again. */
export function queueNextChanges(ctx: Context, id: string): Promise<boolean> {
  return ctx.transaction(async () => {
    const webhook = await findWebhookLocked(ctx, id);
    if (!webhook) return false;
    const actor = actorOf(foundOne(await findServiceKeys(ctx, [webhook.serviceKeyId])));
    const last = await findLastPosition(ctx);
    const { changes, cursor, hasMore } = await readChanges(
      { ...ctx, actor },
      { after: String(webhook.logPosition), first: LIMITS.pageSize },
    );
    const wanted = changes.filter(({ type, entityId }) =>
      webhook.kinds.some(
        (kind) => kind === (type === 'user.erased' ? 'Erasure' : kindOfId(entityId)),
      ),
    );
    await insertDeliveries(
      ctx,
      wanted.map((change) => messageOf(ctx, id, change)),
    );
    // Past the rows that no feed reports, too, so that they are not looked at again.
    await noteProgress(ctx, id, { logPosition: Math.max(Number(cursor), hasMore ? 0 : last) });
    return hasMore || wanted.length > 0;
  });
}
