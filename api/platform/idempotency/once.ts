import { setTimeout as delay } from 'node:timers/promises';
import { Refusal } from '#domain/platform/errors.ts';
import { after, HOUR, MINUTE } from '#domain/platform/time.ts';
import { RETENTION } from '#domain/privacy/retention.ts';
import type { Context } from '../context.ts';
import type { Feature } from '../feature.ts';
import { type Intent, intentOf, type KeyedRequest } from './intent.ts';
import {
  claimKey,
  completeReceipt,
  deleteExpiredReceipts,
  findReceipt,
  forgetAnswers,
  releaseKey,
} from './queries.ts';

/** A command that has not ended by then is taken to have died with its process. */
const CLAIM_MS = 10 * MINUTE;
const POLL_MS = 200;
const POLLS = 50;

type Work = () => Promise<unknown>;

/** The first command's answer, or null once the key is this request's own. */
async function earlierAnswer(ctx: Context, intent: Intent): Promise<{ answer: unknown } | null> {
  const { key, fingerprint } = intent;
  for (let poll = 0; poll < POLLS; poll += 1) {
    const expiresAt = after(ctx.clock.now(), CLAIM_MS);
    if (await claimKey(ctx, { key, fingerprint, expiresAt })) return null;
    const receipt = await findReceipt(ctx, key);
    if (!receipt) continue;
    if (receipt.fingerprint !== fingerprint) throw new Refusal('IDEMPOTENCY_KEY_REUSED');
    if (receipt.sealedAnswer) return { answer: await intent.unseal(receipt.sealedAnswer) };
    if (receipt.isDone) throw new Refusal('ALREADY_DONE');
    await delay(POLL_MS);
  }
  throw new Refusal('STILL_RUNNING');
}

async function answerOnce(ctx: Context, intent: Intent, work: Work): Promise<unknown> {
  const earlier = await earlierAnswer(ctx, intent);
  if (earlier) return earlier.answer;
  const answer = await work();
  await completeReceipt(ctx, {
    key: intent.key,
    sealedAnswer: await intent.seal(answer),
    expiresAt: after(ctx.clock.now(), RETENTION.commandReceipt),
  });
  return answer;
}

/** The receipt commits with the command or not at all, so a refusal leaves the key free. */
export function onceInTransaction(
  ctx: Context,
  request: KeyedRequest,
  work: Work,
): Promise<unknown> {
  const intent = intentOf(ctx, request);
  return ctx.transaction(() => answerOnce(ctx, intent, work));
}

/** For a command that opens its own transactions: the key is claimed first, and given back on failure. */
export function onceAround(ctx: Context, request: KeyedRequest, work: Work): Promise<unknown> {
  const intent = intentOf(ctx, request);
  return answerOnce(ctx, intent, () =>
    work().catch(async (error: unknown) => {
      await releaseKey(ctx, intent.key);
      throw error;
    }),
  );
}

export const commandReceipts: Feature = {
  sweeps: [{ name: 'expire command receipts', everyMs: HOUR, run: deleteExpiredReceipts }],
  // Nobody can read which answers mention the person, so all of them go. The keys stay spent.
  async onChange(ctx, { type }) {
    if (type === 'user.erased') await forgetAnswers(ctx);
  },
};
