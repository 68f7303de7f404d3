import type { Instant } from '#domain/platform/time.ts';
import type { Context } from '../context.ts';

/** What is known of a command that came with a key. */
export interface Receipt {
  /** A keyed hash of the caller and their key. */
  key: string;
  /** A keyed hash of the request. */
  fingerprint: string;
  isDone: boolean;
  /** Null while the command runs, and after an erasure. */
  sealedAnswer: string | null;
  expiresAt: Instant;
}

declare module '#api/platform/db/tables.ts' {
  interface Tables {
    commandReceipts: Receipt;
  }
}

/** Whether the key was free. While another transaction is taking it, this waits for that one's end. */
export async function claimKey(
  { db, clock }: Context,
  claim: Pick<Receipt, 'key' | 'fingerprint' | 'expiresAt'>,
): Promise<boolean> {
  const receipt = { ...claim, isDone: false, sealedAnswer: null };
  const claimed = await db
    .insertInto('commandReceipts')
    .values(receipt)
    .onConflict((conflict) =>
      conflict
        .column('key')
        .doUpdateSet(receipt)
        .where('commandReceipts.expiresAt', '<=', clock.now()),
    )
    .returning('key')
    .executeTakeFirst();
  return claimed !== undefined;
}

export function findReceipt({ db }: Context, key: string): Promise<Receipt | undefined> {
  return db.selectFrom('commandReceipts').selectAll().where('key', '=', key).executeTakeFirst();
}

export async function completeReceipt(
  { db }: Context,
  { key, ...outcome }: Pick<Receipt, 'key' | 'sealedAnswer' | 'expiresAt'>,
): Promise<void> {
  await db
    .updateTable('commandReceipts')
    .set({ ...outcome, isDone: true })
    .where('key', '=', key)
    .execute();
}

export async function releaseKey({ db }: Context, key: string): Promise<void> {
  await db.deleteFrom('commandReceipts').where('key', '=', key).execute();
}

export async function forgetAnswers({ db }: Context): Promise<void> {
  await db
    .updateTable('commandReceipts')
    .set({ sealedAnswer: null })
    .where('sealedAnswer', 'is not', null)
    .execute();
}

export async function deleteExpiredReceipts({ db, clock }: Context): Promise<void> {
  await db.deleteFrom('commandReceipts').where('expiresAt', '<=', clock.now()).execute();
}
