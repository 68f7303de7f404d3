import { recordChange } from '#api/platform/changes/record.ts';
import type { Context } from '#api/platform/context.ts';
import { isPlainlyPrivate } from '#api/platform/outgoing/addresses.ts';
import type { ChangeType } from '#domain/changes/vocabulary.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import { found, foundOne, problem, Refusal } from '#domain/platform/errors.ts';
import type { Versioned } from '#domain/platform/fields.ts';
import { newId } from '#domain/platform/ids.ts';
import type { ServiceKey } from '#domain/service-keys/contract.ts';
import { serviceKeyPolicy } from '#domain/service-keys/policy.ts';
import type { SigningWebhook, Webhook, webhookEndpoints } from '#domain/webhooks/contract.ts';
import { kindsOpenTo } from '#domain/webhooks/vocabulary.ts';
import { findLastPosition } from '../changes/queries/log.ts';
import { settleChanges } from '../changes/settling.ts';
import { findServiceKeys } from '../service-keys/queries.ts';
import { requeueUndelivered } from './queries/deliveries.ts';
import {
  changeWebhook,
  deleteWebhookRow,
  findWebhookLocked,
  findWebhooks,
  insertWebhook,
  type WebhookRecord,
} from './queries/webhooks.ts';
import { newSecret } from './secrets.ts';

type Target = Pick<Webhook, 'url' | 'kinds'>;
type Input<Name extends keyof typeof webhookEndpoints> = InputOf<(typeof webhookEndpoints)[Name]>;

export async function getUsableKey(ctx: Context, serviceKeyId: string): Promise<ServiceKey> {
  const key = foundOne(await findServiceKeys(ctx, [serviceKeyId]), 'serviceKeyId');
  serviceKeyPolicy.enforce(ctx.actor, 'useWebhook', { ...key, traits: [] });
  return key;
}

async function checkedTarget(ctx: Context, keyId: string, { url, kinds }: Target): Promise<Target> {
  const open = kindsOpenTo((await getUsableKey(ctx, keyId)).scopes);
  if (isPlainlyPrivate(new URL(url), ctx.config.outgoingPrivateRanges))
    throw new Refusal(problem('ADDRESS_PRIVATE', 'url'));
  if (kinds.some((kind) => !open.includes(kind)))
    throw new Refusal(problem('KIND_OUT_OF_SCOPE', 'kinds'));
  return { url, kinds: open.filter((kind) => kinds.includes(kind)) };
}

async function getLocked(ctx: Context, { id, expectedVersion }: Versioned): Promise<WebhookRecord> {
  const webhook = found(await findWebhookLocked(ctx, id));
  if (webhook.version !== expectedVersion) throw new Refusal('VERSION_CONFLICT');
  return webhook;
}

async function conclude(ctx: Context, id: string, type: ChangeType): Promise<Webhook> {
  const webhook = foundOne(await findWebhooks(ctx, [id]));
  await recordChange(ctx, { type, entityId: webhook.serviceKeyId });
  return webhook;
}

export async function createWebhook(
  ctx: Context,
  { serviceKeyId, ...given }: Input<'create'>,
): Promise<SigningWebhook> {
  const target = await checkedTarget(ctx, serviceKeyId, given);
  await settleChanges(ctx);
  const [id, { secret, stored }] = [newId('Webhook'), newSecret(ctx)];
  const logPosition = await findLastPosition(ctx);
  if (!(await insertWebhook(ctx, { ...target, ...stored, id, serviceKeyId, logPosition })))
    throw new Refusal('WEBHOOK_EXISTS');
  return { secret, webhook: await conclude(ctx, id, 'serviceKey.webhookSaved') };
}

export async function updateWebhook(ctx: Context, input: Input<'update'>): Promise<Webhook> {
  const { id, serviceKeyId, ...before } = await getLocked(ctx, input);
  const { url = before.url, kinds = before.kinds } = input;
  const target = await checkedTarget(ctx, serviceKeyId, { url, kinds });
  const hasMoved = url !== before.url;
  await changeWebhook(ctx, id, { ...target, ...(hasMoved && { failingSince: null }) });
  if (hasMoved) await requeueUndelivered(ctx, id);
  return conclude(ctx, id, 'serviceKey.webhookSaved');
}

export async function switchWebhook(ctx: Context, input: Input<'switch'>): Promise<Webhook> {
  const { id, serviceKeyId, offReason } = await getLocked(ctx, input);
  if (input.isOn === (offReason === null)) throw new Refusal('WRONG_STATE');
  if (!input.isOn) {
    await changeWebhook(ctx, id, { offReason: 'ByAdmin' });
    return conclude(ctx, id, 'serviceKey.webhookSwitchedOff');
  }
  await getUsableKey(ctx, serviceKeyId);
  await changeWebhook(ctx, id, { offReason: null, failingSince: null });
  await requeueUndelivered(ctx, id);
  return conclude(ctx, id, 'serviceKey.webhookSwitchedOn');
}

export async function renewSecret(ctx: Context, input: Versioned): Promise<SigningWebhook> {
  const { secret, stored } = newSecret(ctx, await getLocked(ctx, input));
  await changeWebhook(ctx, input.id, stored);
  return { secret, webhook: await conclude(ctx, input.id, 'serviceKey.webhookSecretRenewed') };
}

export async function deleteWebhook(ctx: Context, input: Versioned): Promise<void> {
  const { id, serviceKeyId } = await getLocked(ctx, input);
  await deleteWebhookRow(ctx, id);
  await recordChange(ctx, { type: 'serviceKey.webhookDeleted', entityId: serviceKeyId });
}
