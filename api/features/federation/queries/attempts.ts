import { type Insertable, type Selectable, sql, type Updateable } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { deleteInBatches } from '#api/platform/db/batches.ts';
import type { Person } from '#api/platform/personal-data/hooks.ts';
import type { AttemptTable } from '../tables.ts';

export type Attempt = Selectable<AttemptTable>;

export async function insertAttempt(
  { db }: Context,
  attempt: Insertable<AttemptTable>,
): Promise<void> {
  await db.insertInto('signInAttempts').values(attempt).execute();
}

/** An attempt takes one answer from its provider, so a replayed one finds nothing. */
export function answerAttempt({ db, clock }: Context, id: string): Promise<Attempt | undefined> {
  return db
    .updateTable('signInAttempts')
    .set({ isAnswered: true })
    .where((where) => where.and({ id, isAnswered: false }))
    .where('expiresAt', '>', clock.now())
    .returningAll()
    .executeTakeFirst();
}

export function updateAttempt(
  { db }: Context,
  id: string,
  changes: Updateable<AttemptTable>,
): Promise<Attempt | undefined> {
  return db
    .updateTable('signInAttempts')
    .set(changes)
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirst();
}

export function lockAttempt(
  { db, clock }: Context,
  by: { tokenHash: string; browserHash: string },
): Promise<Attempt | undefined> {
  return db
    .selectFrom('signInAttempts')
    .selectAll()
    .where((where) => where.and(by))
    .where('expiresAt', '>', clock.now())
    .forUpdate()
    .executeTakeFirst();
}

export async function deleteAttempt({ db }: Context, id: string): Promise<void> {
  await db.deleteFrom('signInAttempts').where('id', '=', id).execute();
}

export async function deleteExpiredAttempts({ db, clock }: Context): Promise<void> {
  await deleteInBatches(db, 'signInAttempts', sql`expires_at <= ${clock.now()}`);
}

export async function deleteAttemptsNaming({ db }: Context, { id, email }: Person): Promise<void> {
  await sql`
    delete from sign_in_attempts
    where ${email} in (mailed_to, claims ->> 'email')
      or exists (
        select from identities where user_id = ${id} and issuer = claims ->> 'issuer'
          and claims -> 'identifiers' ?| identifiers)`.execute(db);
}
