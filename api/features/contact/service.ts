import { recordChange } from '#api/platform/changes/record.ts';
import type { ChangeHandler, Context } from '#api/platform/context.ts';
import { type RateLimit, spendAllowance } from '#api/platform/rate-limits/limiter.ts';
import { userIdOf } from '#domain/access/actor.ts';
import type { contactEndpoints, ContactMessage } from '#domain/contact/contract.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import { found } from '#domain/platform/errors.ts';
import { newId } from '#domain/platform/ids.ts';
import { HOUR } from '#domain/platform/time.ts';
import { CONTENT_MANAGERS } from '#domain/site/policy.ts';
import { findHolderIds } from '../roles/queries.ts';
import { enforceManagesContent } from '../site/editing.ts';
import {
  claimMessagesOfLastAddress,
  deleteContactRow,
  insertContactMessage,
  setHandled,
} from './queries.ts';

const BY_ADDRESS: RateLimit = { name: 'contact messages per address', max: 5, windowMs: HOUR };
const BY_NETWORK: RateLimit = { name: 'contact messages per network', max: 20, windowMs: HOUR };

/** The sender gets no copy, or the form could be used to mail strangers. */
export async function sendContactMessage(
  ctx: Context,
  input: InputOf<typeof contactEndpoints.send>,
  { ip }: { ip: string },
): Promise<void> {
  await spendAllowance(ctx, BY_NETWORK, ip);
  await spendAllowance(ctx, BY_ADDRESS, input.email);
  const id = newId('ContactMessage');
  await insertContactMessage(ctx, {
    ...input,
    id,
    senderId: userIdOf(ctx.actor),
    createdAt: ctx.clock.now(),
    isHandled: false,
  });
  const userIds = await findHolderIds(ctx, CONTENT_MANAGERS);
  await recordChange(ctx, {
    type: 'contact.sent',
    entityId: id,
    notify: { type: 'ContactReceived', userIds },
  });
}

export async function markContactMessage(
  ctx: Context,
  { id, isHandled }: InputOf<typeof contactEndpoints.mark>,
): Promise<ContactMessage> {
  enforceManagesContent(ctx);
  const message = found(await setHandled(ctx, id, isHandled));
  await recordChange(ctx, { type: 'contact.marked', entityId: id });
  return message;
}

export async function deleteContactMessage(ctx: Context, { id }: { id: string }): Promise<void> {
  enforceManagesContent(ctx);
  found(await deleteContactRow(ctx, id));
  await recordChange(ctx, { type: 'contact.deleted', entityId: id });
}

/** Messages stay their sender's, and do not pass to whoever has the address next. */
export const followAddressChange: ChangeHandler = async (ctx, { type, entityId }) => {
  if (type === 'user.addressChanged' || type === 'user.addressReplaced')
    await claimMessagesOfLastAddress(ctx, entityId);
};
