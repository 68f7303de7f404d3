import { type Insertable, sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { lockByName } from '#api/platform/db/upkeep.ts';
import type { UserTable } from '../users/tables.ts';

/** An invited account is unconfirmed too, but has no password, and no stranger may replace it. */
const IS_SIGN_UP = sql<boolean>`users.confirmed_at is null and users.password_hash is not null`;

/** Replaces an unconfirmed sign-up with the same address. Gives no id when the address is taken. */
export async function upsertSignUp(
  { db }: Context,
  user: Insertable<UserTable>,
): Promise<string | undefined> {
  const { id: _, ...replacement } = user;
  const row = await db
    .insertInto('users')
    .values(user)
    .onConflict((conflict) => conflict.column('email').doUpdateSet(replacement).where(IS_SIGN_UP))
    .returning('id')
    .executeTakeFirst();
  return row?.id;
}

/** Replaces any unconfirmed account's name and password. Gives no id when the address is confirmed. */
export async function upsertInvitee(
  { db, clock }: Context,
  {
    id,
    institutionId,
    ...person
  }: Pick<UserTable, 'id' | 'email' | 'name' | 'surname' | 'language' | 'institutionId'>,
): Promise<string | undefined> {
  const row = await db
    .insertInto('users')
    .values({ ...person, id, institutionId, sendNotifications: true, createdAt: clock.now() })
    .onConflict((conflict) =>
      conflict
        .column('email')
        .doUpdateSet({
          ...person,
          passwordHash: null,
          institutionId: sql`coalesce(users.institution_id, excluded.institution_id)`,
        })
        .where('users.confirmedAt', 'is', null),
    )
    .returning('id')
    .executeTakeFirst();
  return row?.id;
}

export async function deleteSignUp({ db }: Context, email: string): Promise<void> {
  await db.deleteFrom('users').where('email', '=', email).where(IS_SIGN_UP).execute();
}

/** Holds only if the password is still the one that the link was made for. */
export async function markConfirmed(
  { db, clock }: Context,
  { id, passwordHash, institutionId }: Pick<UserTable, 'id' | 'passwordHash' | 'institutionId'>,
): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('users')
    .set({ confirmedAt: clock.now(), institutionId })
    .where((where) => where.and({ id, passwordHash, confirmedAt: null }))
    .executeTakeFirst();
  return numUpdatedRows > 0;
}

export async function insertInvitedSignUp(
  { db }: Context,
  signUp: { invitationId: string; addressHash: string },
): Promise<void> {
  await db
    .insertInto('invitedSignUps')
    .values(signUp)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Whether the address has one of an invitation's places, or one is free. Others wait until the transaction ends. */
export async function hasSignUpPlaceLocked(
  { db }: Context,
  { invitationId, addressHash }: { invitationId: string; addressHash: string },
  places: number,
): Promise<boolean> {
  await lockByName(db, `sign-ups by ${invitationId}`);
  const { rows } = await sql`
    select from invited_sign_ups where invitation_id = ${invitationId}
    having count(*) < ${places} or bool_or(address_hash = ${addressHash})`.execute(db);
  return rows.length > 0;
}
