import type { Generated, JSONColumnType } from 'kysely';
import type { Instant } from '#domain/platform/time.ts';
import type { Db } from '../db/tables.ts';

export interface CaughtMail {
  to: string;
  subject: string;
  text: string;
  html: string;
  headers: Record<string, string>;
}

declare module '../db/tables.ts' {
  interface Tables {
    /** The demo's mailbox. It stays empty in a real installation. */
    caughtMail: { id: Generated<number>; recipient: string; mail: JSONColumnType<CaughtMail> };
    /** When the last minute's mails went. It is kept only while there is a rate to keep to. */
    mailSends: { sentAt: Instant };
  }
}

const SHOWN_MAILS = 200;

export async function insertCaughtMail(db: Db, mail: CaughtMail): Promise<void> {
  await db
    .insertInto('caughtMail')
    .values({ recipient: mail.to, mail: JSON.stringify(mail) })
    .execute();
}

export async function listCaughtMail(db: Db, to?: string): Promise<CaughtMail[]> {
  const rows = await db
    .selectFrom('caughtMail')
    .select('mail')
    .$if(!!to, (query) => query.where('recipient', '=', to ?? ''))
    .orderBy('id', 'desc')
    .limit(SHOWN_MAILS)
    .execute();
  return rows.map(({ mail }) => mail);
}

export async function deleteCaughtMail(db: Db, to: string): Promise<void> {
  await db.deleteFrom('caughtMail').where('recipient', '=', to).execute();
}

/** Forgets the earlier ones. */
export async function countSendsAfter(db: Db, instant: Instant): Promise<number> {
  await db.deleteFrom('mailSends').where('sentAt', '<=', instant).execute();
  const { count } = await db
    .selectFrom('mailSends')
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .executeTakeFirstOrThrow();
  return count;
}

export async function insertSend(db: Db, sentAt: Instant): Promise<void> {
  await db.insertInto('mailSends').values({ sentAt }).execute();
}
