import { StartupError } from '#common/server/startup-error.ts';
import type { Database } from './database.ts';
import { queryOnce } from './transactions.ts';

/** SQL scripts by name, applied in the order of their names. A released one never changes. */
export type Migrations = Record<string, string>;

/** Applies what is missing, all or nothing. A lock makes processes that start together take turns. */
export async function migrate(database: Database, migrations: Migrations): Promise<string[]> {
  const run = (text: string, parameters?: unknown[]): ReturnType<typeof queryOnce> =>
    queryOnce(database.connect(), text, parameters);

  return database.transaction(async () => {
    const { rows } = await run(`
      select pg_advisory_xact_lock(hashtext('campus migrations'));
      create table if not exists migrations (name text primary key);
      select name from migrations`);
    const applied = (rows as { name: string }[]).map(({ name }) => name);

    const unknown = applied.find((name) => !Object.hasOwn(migrations, name));
    if (unknown) {
      throw new StartupError(
        `A newer version has migrated this database (${unknown}). Upgrade, or restore a backup.`,
      );
    }

    const missing = Object.entries(migrations)
      .filter(([name]) => !applied.includes(name))
      .toSorted(([one], [other]) => (one < other ? -1 : 1));
    if (missing.length > 0 && database.engine.kind === 'borrowed')
      throw new StartupError(
        'The server that is running is of an older version. Restart it first.',
      );
    for (const [name, script] of missing) {
      await run(script);
      await run('insert into migrations (name) values ($1)', [name]);
    }
    return missing.map(([name]) => name);
  });
}
