import type { Context } from '#api/platform/context.ts';
import type { Letter } from '#api/platform/mail/letter.ts';
import { signedInUser, userIdOf } from '#domain/access/actor.ts';
import type { MailPreference, notificationEndpoints } from '#domain/notifications/contract.ts';
import type { MailTopic } from '#domain/notifications/vocabulary.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import { Refusal } from '#domain/platform/errors.ts';
import { findDeliveries, leaveDigest, setDeliveries } from './queries/preferences.ts';

const UNSUBSCRIBE = 'unsubscribe';

export async function getPreferences(ctx: Context): Promise<MailPreference[]> {
  const deliveries = await findDeliveries(ctx, signedInUser(ctx.actor).userId);
  return [...deliveries].map(([topic, delivery]) => ({ topic, delivery }));
}

export async function setPreferences(
  ctx: Context,
  { topics, delivery }: InputOf<typeof notificationEndpoints.setPreferences>,
): Promise<void> {
  const { userId } = signedInUser(ctx.actor);
  await setDeliveries(ctx, userId, topics, delivery);
  if (delivery === 'Digest' && topics.includes('Newsletter'))
    await setDeliveries(ctx, userId, ['Newsletter'], 'Immediate');
}

/** The links never expire: an old mail must still be able to stop new ones. */
export function unsubscribeLinks(
  { config, signer }: Context,
  userId: string,
  topic: MailTopic | 'Digest',
): NonNullable<Letter['unsubscribe']> {
  const page = `${config.publicUrl}/unsubscribe/${userId}/${topic}`;
  const search = `?token=${signer.sign(UNSUBSCRIBE, `${userId} ${topic}`)}`;
  return { pageUrl: page + search, oneClickUrl: `${page}/one-click${search}` };
}

export async function unsubscribe(
  ctx: Context,
  { userId, notificationType, token }: InputOf<typeof notificationEndpoints.unsubscribe>,
): Promise<void> {
  if (userIdOf(ctx.actor) !== userId) {
    if (!token) throw new Refusal(userIdOf(ctx.actor) ? 'FORBIDDEN' : 'UNAUTHENTICATED');
    if (!ctx.signer.isSigned(UNSUBSCRIBE, `${userId} ${notificationType}`, token))
      throw new Refusal('LINK_INVALID');
  }
  if (notificationType === 'Digest') await leaveDigest(ctx, userId);
  else await setDeliveries(ctx, userId, [notificationType], 'None');
}
