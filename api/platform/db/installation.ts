import type { Db } from './tables.ts';

/** When the latest whole backup was finished. */
export const LAST_BACKUP = 'last backup at';

export async function readInstallationValue(db: Db, name: string): Promise<string | undefined> {
  const row = await db
    .selectFrom('installation')
    .select('value')
    .where('name', '=', name)
    .executeTakeFirst();
  return row?.value;
}

/** Stores a value unless there is one already, and gives the one that stands. */
export async function keepInstallationValue(db: Db, name: string, value: string): Promise<string> {
  const row = await db
    .insertInto('installation')
    .values({ name, value })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ name }))
    .returning('value')
    .executeTakeFirstOrThrow();
  return row.value;
}

export async function setInstallationValue(db: Db, name: string, value: string): Promise<void> {
  await db
    .insertInto('installation')
    .values({ name, value })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ value }))
    .execute();
}

export async function deleteInstallationValue(db: Db, name: string): Promise<void> {
  await db.deleteFrom('installation').where('name', '=', name).execute();
}
