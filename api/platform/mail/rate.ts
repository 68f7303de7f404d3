import { after, MINUTE } from '#domain/platform/time.ts';
import type { Context } from '../context.ts';
import { lockByName } from '../db/upkeep.ts';
import { NotYet } from '../jobs/outcomes.ts';
import { countSendsAfter, insertSend } from './queries.ts';

/** How full the last minute may be for a mail to go, so that each kind leaves room for those above it. */
const SHARES = { account: 1, personal: 0.85, bulk: 0.7 };

export type Urgency = keyof typeof SHARES;

export type RateContext = Pick<Context, 'db' | 'transaction' | 'clock' | 'config'>;

/** Counts one mail against MAIL_PER_MINUTE, over every process and any 60 seconds, or postpones its job. */
export async function spendMailAllowance(
  { db, transaction, clock, config: { mailPerMinute } }: RateContext,
  urgency: Urgency,
): Promise<void> {
  if (!mailPerMinute) return;
  const allowed = Math.max(1, Math.floor(mailPerMinute * SHARES[urgency]));
  await transaction(async () => {
    await lockByName(db, 'mail rate');
    const now = clock.now();
    if ((await countSendsAfter(db, after(now, -MINUTE))) >= allowed) throw new NotYet();
    await insertSend(db, now);
  });
}
