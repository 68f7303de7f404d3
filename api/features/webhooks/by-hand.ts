import type { Context } from '#api/platform/context.ts';
import { type RateLimit, spendAllowance } from '#api/platform/rate-limits/limiter.ts';
import { foundOne } from '#domain/platform/errors.ts';
import { MINUTE } from '#domain/platform/time.ts';
import type { WebhookDelivery } from '#domain/webhooks/contract.ts';
import { TEST_TYPE } from '#domain/webhooks/vocabulary.ts';
import { attemptDelivery } from './attempt.ts';
import { getUsableKey } from './management.ts';
import { messageOf } from './messages.ts';
import { findDeliveries, insertDeliveries } from './queries/deliveries.ts';
import { findWebhooks, type WebhookRecord } from './queries/webhooks.ts';

const SENT_BY_HAND: RateLimit = { name: 'tests and resends', max: 60, windowMs: MINUTE };

async function getSendable(ctx: Context, id: string): Promise<WebhookRecord> {
  const webhook = foundOne(await findWebhooks(ctx, [id]));
  await getUsableKey(ctx, webhook.serviceKeyId);
  await spendAllowance(ctx, SENT_BY_HAND, id);
  return webhook;
}

export async function testWebhook(ctx: Context, { id }: { id: string }): Promise<WebhookDelivery> {
  const webhook = await getSendable(ctx, id);
  const test = { type: TEST_TYPE, entityId: id, isRemoval: false, occurredAt: ctx.clock.now() };
  const message = messageOf(ctx, id, test);
  // Never due, so that no lane takes it as well.
  await insertDeliveries(ctx, [{ ...message, status: 'Failed', dueAt: null }]);
  await attemptDelivery(ctx, webhook, message);
  return foundOne(await findDeliveries(ctx, [message.id]));
}

export async function resendDelivery(
  ctx: Context,
  { id }: { id: string },
): Promise<WebhookDelivery> {
  const delivery = foundOne(await findDeliveries(ctx, [id]));
  await attemptDelivery(ctx, await getSendable(ctx, delivery.webhookId), delivery);
  return foundOne(await findDeliveries(ctx, [id]));
}
