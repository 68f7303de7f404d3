import { recordChange } from '#api/platform/changes/record.ts';
import type { Context } from '#api/platform/context.ts';
import { callOut } from '#api/platform/outgoing/client.ts';
import { SYSTEM } from '#domain/access/actor.ts';
import { LIMITS } from '#domain/platform/limits.ts';
import type { OutgoingError } from '#domain/platform/outgoing.ts';
import { after } from '#domain/platform/time.ts';
import { MOST_FAILING_MS, RETRY_DELAYS, TEST_TYPE } from '#domain/webhooks/vocabulary.ts';
import { findHolderIds } from '../roles/queries.ts';
import { changeDelivery, type DeliveryRecord, findDeliveries } from './queries/deliveries.ts';
import {
  changeWebhook,
  findWebhookLocked,
  noteProgress,
  type WebhookRecord,
} from './queries/webhooks.ts';
import { signedHeaders } from './secrets.ts';

type Outcome = Pick<DeliveryRecord, 'responseStatus' | 'fault'>;
type Message = Pick<DeliveryRecord, 'id' | 'body'>;

const GONE = 410;

const isSuccess = ({ responseStatus }: Outcome): boolean =>
  responseStatus !== null && responseStatus < 300;

function post(ctx: Context, webhook: WebhookRecord, message: Message): Promise<Outcome> {
  return callOut(ctx.config, {
    url: webhook.url,
    method: 'POST',
    headers: {
      'content-type': 'application/json',
      'user-agent': 'alliance-campus',
      ...signedHeaders(ctx, webhook, message),
    },
    body: message.body,
    timeoutMs: LIMITS.webhookSeconds * 1_000,
  }).then(
    ({ status }) => ({ responseStatus: status, fault: null }),
    ({ fault }: OutgoingError) => ({ responseStatus: null, fault }),
  );
}

async function noteFailure(ctx: Context, webhook: WebhookRecord, outcome: Outcome): Promise<void> {
  const now = ctx.clock.now();
  const failingSince = webhook.failingSince ?? now;
  const isGone = outcome.responseStatus === GONE;
  if (!isGone && now < after(failingSince, MOST_FAILING_MS))
    return noteProgress(ctx, webhook.id, { failingSince });
  await changeWebhook(ctx, webhook.id, {
    failingSince,
    offReason: isGone ? 'Gone' : 'KeptFailing',
  });
  await recordChange(ctx, {
    type: 'serviceKey.webhookSwitchedOff',
    entityId: webhook.serviceKeyId,
    notify: { type: 'WebhookSwitchedOff', userIds: await findHolderIds(ctx, ['Admin']) },
  });
}

async function record(
  ctx: Context,
  called: WebhookRecord,
  id: string,
  outcome: Outcome,
): Promise<void> {
  const webhook = await findWebhookLocked(ctx, called.id);
  const [delivery] = await findDeliveries(ctx, [id]);
  if (!webhook || !delivery) return;
  const [now, isTest] = [ctx.clock.now(), delivery.type === TEST_TYPE];
  const delay = isSuccess(outcome) || isTest ? undefined : RETRY_DELAYS[delivery.attempts];
  await changeDelivery(ctx, id, {
    ...outcome,
    status: isSuccess(outcome) ? 'Delivered' : delay === undefined ? 'Failed' : 'Pending',
    attempts: delivery.attempts + 1,
    attemptedAt: now,
    dueAt: delay === undefined ? null : after(now, delay),
  });
  // An address that has been replaced meanwhile says nothing of the new one.
  if (isTest || webhook.offReason || webhook.url !== called.url) return;
  if (!isSuccess(outcome)) await noteFailure(ctx, webhook, outcome);
  else if (webhook.failingSince) await noteProgress(ctx, webhook.id, { failingSince: null });
}

/** Sends a message, outside any transaction, and stores what became of it. Says whether it got through. */
export async function attemptDelivery(
  ctx: Context,
  webhook: WebhookRecord,
  message: Message,
): Promise<boolean> {
  const outcome = await post(ctx, webhook, message);
  await ctx.transaction(() => record({ ...ctx, actor: SYSTEM }, webhook, message.id, outcome));
  return isSuccess(outcome);
}
