import { sql } from 'kysely';
import type { Context } from '../context.ts';
import { keepInstallationValue, readInstallationValue } from '../db/installation.ts';
import type { Db, Tables } from '../db/tables.ts';

/** A column of text whose values are written with `vault.seal`, and read with `vault.open`. */
export type SecretColumn = {
  [Table in keyof Tables]: { table: Table; column: keyof Tables[Table] & string };
}[keyof Tables];

/** The name is how an installation's secrets are told from its other values. */
export type SecretName = `${string} key`;

type Keeper = Pick<Context, 'db' | 'vault'>;

/** Every installation has it, so it shows which master key the others are under. */
export const TOKEN_KEY = 'token key';

export async function readSecret(
  { db, vault }: Keeper,
  name: SecretName,
): Promise<string | undefined> {
  const stored = await readInstallationValue(db, name);
  return stored && vault.open(stored);
}

/** Stores a secret unless there is one already, and gives the one that stands. */
export async function keepSecret(
  { db, vault }: Keeper,
  name: SecretName,
  secret: string,
): Promise<string> {
  return vault.open(await keepInstallationValue(db, name, vault.seal(secret)));
}

/** As it is stored. This may be asked before the first migration. */
export async function findStoredTokenKey(db: Db): Promise<string | undefined> {
  const { rows } = await sql`select where to_regclass('installation') is not null`.execute(db);
  return rows.length > 0 ? readInstallationValue(db, TOKEN_KEY) : undefined;
}

async function resealColumn({ db, vault }: Keeper, secrets: SecretColumn): Promise<void> {
  const [table, column] = [sql.table(secrets.table), sql.ref(secrets.column)];
  const isSecret = secrets.table === 'installation' ? sql`name like '% key'` : sql`true`;
  const { rows } = await sql<{ stored: string }>`
    select ${column} as stored from ${table} where ${isSecret} and ${column} is not null`.execute(
    db,
  );
  const stale = rows.map(({ stored }) => stored).filter((stored) => !vault.isCurrent(stored));
  if (stale.length === 0) return;
  const fresh = stale.map((stored) => vault.seal(vault.open(stored)));
  await sql`update ${table} set ${column} = pairs.fresh
    from unnest(${stale}::text[], ${fresh}::text[]) as pairs (stale, fresh)
    where ${isSecret} and ${column} = pairs.stale`.execute(db);
}

/** Brings every secret under the present master key, or out from under one that has been removed. */
export async function resealSecrets(
  keeper: Keeper,
  columns: readonly SecretColumn[],
): Promise<void> {
  await resealColumn(keeper, { table: 'installation', column: 'value' });
  for (const column of columns) await resealColumn(keeper, column);
}
