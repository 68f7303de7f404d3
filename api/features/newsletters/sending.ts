import { recordChange } from '#api/platform/changes/record.ts';
import type { Context, Job } from '#api/platform/context.ts';
import type { Sweep } from '#api/platform/feature.ts';
import { translator } from '#api/platform/i18n.ts';
import { FinalFailure } from '#api/platform/jobs/outcomes.ts';
import type { Urgency } from '#api/platform/mail/rate.ts';
import { richTextOf } from '#api/platform/mail/rich-text.ts';
import { signedInUser } from '#domain/access/actor.ts';
import type { Newsletter, newsletterEndpoints } from '#domain/newsletters/contract.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import { foundOne, Refusal } from '#domain/platform/errors.ts';
import { newId } from '#domain/platform/ids.ts';
import { UI_LANGUAGES, type UiLanguage } from '#domain/platform/languages.ts';
import { unsubscribeLinks } from '../notifications/preferences.ts';
import { enforceManagesContent } from '../site/editing.ts';
import { findAccount } from '../users/queries.ts';
import {
  claimDeliveries,
  countAudience,
  type Delivery,
  findNewsletters,
  findQueuedIssue,
  insertNewsletter,
  type Issue,
  settleDelivery,
  skipTheRest,
} from './queries.ts';

const MAILS_PER_SWEEP = 50;

async function mailIssue(
  ctx: Context,
  { subject, body }: Issue,
  to: { userId: string; language?: UiLanguage },
  urgency: Urgency,
): Promise<void> {
  const account = await findAccount(ctx, { id: to.userId });
  if (!account) return;
  const { language = account.language } = to;
  await ctx.mailer.send(
    { ...account, language },
    {
      subject: subject[language],
      paragraphs: [],
      richText: richTextOf(body[language], ctx.config.publicUrl),
      action: { label: translator('mail', language)('openCampus'), url: ctx.config.publicUrl },
      unsubscribe: unsubscribeLinks(ctx, account.id, 'Newsletter'),
    },
    urgency,
  );
}

export const newsletterMail: Job<Delivery> = {
  name: 'newsletter-mail',
  async run(ctx, delivery) {
    const issue = await findQueuedIssue(ctx, delivery);
    if (!issue) return;
    try {
      if (issue.isWanted) await mailIssue(ctx, issue, delivery, 'bulk');
    } catch (error) {
      if (error instanceof FinalFailure) return settleDelivery(ctx, delivery, 'Failed');
      throw error;
    }
    await settleDelivery(ctx, delivery, issue.isWanted ? 'Sent' : 'Skipped');
  },
};

/** It carries its text, because a test is stored nowhere else. */
export const testMail: Job<Issue & { userId: string; language: UiLanguage }> = {
  name: 'newsletter-test-mail',
  run: (ctx, test) => mailIssue(ctx, test, test, 'personal'),
};

export const pacing: Sweep = {
  name: 'pace newsletters',
  everyMs: 5_000,
  run: (ctx) =>
    ctx.transaction(async () =>
      ctx.enqueue(newsletterMail, await claimDeliveries(ctx, MAILS_PER_SWEEP)),
    ),
};

export async function sendNewsletter(
  ctx: Context,
  input: InputOf<typeof newsletterEndpoints.send>,
): Promise<void> {
  enforceManagesContent(ctx);
  if (input.isTest) {
    const test = {
      subject: input.subject,
      body: input.body,
      userId: signedInUser(ctx.actor).userId,
    };
    return ctx.enqueue(
      testMail,
      UI_LANGUAGES.map((language) => ({ ...test, language })),
    );
  }
  if ((await countAudience(ctx, input)).count === 0) throw new Refusal('AUDIENCE_EMPTY');
  const id = newId('Newsletter');
  await insertNewsletter(ctx, id, input);
  await recordChange(ctx, { type: 'newsletter.sent', entityId: id });
}

export async function stopNewsletter(ctx: Context, { id }: { id: string }): Promise<Newsletter> {
  enforceManagesContent(ctx);
  const isStopped = await skipTheRest(ctx, id);
  const newsletter = foundOne(await findNewsletters(ctx, [id]));
  if (!isStopped) throw new Refusal('NEWSLETTER_FINISHED');
  await recordChange(ctx, { type: 'newsletter.stopped', entityId: id });
  return newsletter;
}
