import type { Job } from '#api/platform/context.ts';
import type { Sweep } from '#api/platform/feature.ts';
import { translator } from '#api/platform/i18n.ts';
import { after, HOUR, MINUTE } from '#domain/platform/time.ts';
import { findAccount, findActor } from '../users/queries.ts';
import { findNotifications } from './inbox.ts';
import { unsubscribeLinks } from './preferences.ts';
import { claimDigests, type Digest } from './queries/due.ts';
import { findDeliveries } from './queries/preferences.ts';

const DIGEST_HOUR_UTC = 5;
const LISTED = 50;

export const digestMail: Job<Digest> = {
  name: 'digest-mail',
  async run(ctx, { recipientId, ids }) {
    const recipient = await findAccount(ctx, { id: recipientId });
    const actor = await findActor(ctx, recipientId);
    if (!recipient || !actor) return;
    const deliveries = await findDeliveries(ctx, recipientId);
    const news = (await findNotifications({ ...ctx, actor }, ids)).filter(
      ({ type }) => deliveries.get(type) !== 'None',
    );
    if (news.length === 0) return;

    const t = translator('notifications', recipient.language);
    const letter = {
      subject: t('digest.subject'),
      paragraphs: [t('digest.intro', { total: news.length })],
      links: news.slice(0, LISTED).map(({ headline, path }) => ({
        label: headline[recipient.language],
        url: ctx.config.publicUrl + path,
      })),
      action: { label: t('digest.open'), url: `${ctx.config.publicUrl}/notifications` },
      unsubscribe: unsubscribeLinks(ctx, recipientId, 'Digest'),
    };
    await ctx.mailer.send(recipient, letter, 'bulk');
  },
};

export const digests: Sweep = {
  name: 'queue digests',
  everyMs: 10 * MINUTE,
  run: (ctx) =>
    ctx.transaction(async () => {
      const day = after(ctx.clock.now(), -DIGEST_HOUR_UTC * HOUR).slice(0, 10);
      await ctx.enqueue(digestMail, await claimDigests(ctx, after(day, DIGEST_HOUR_UTC * HOUR)));
    }),
};
