import pg from 'pg';
import { SESSION_SETTINGS } from '#api/platform/db/postgres.ts';
import { cpuMsOf } from './databases.ts';

/**
 * The least that some requests could cost: the statements that the API ran for them, prepared and
 * sent through a bare client. Gives the milliseconds of CPU that the client and PostgreSQL take.
 */
export async function floorOf({ api, settings }, requests) {
  const statements = await api.statementsDuring(requests);
  const client = new pg.Client(settings.DATABASE_URL);
  await client.connect();
  await client.query(SESSION_SETTINGS);
  const names = [...new Set(statements.map(({ text }) => text))];
  const { rows } = await client.query('select pg_backend_pid() as pid');
  const used = () => {
    const { user, system } = process.cpuUsage();
    return (user + system) / 1_000 + cpuMsOf(rows[0].pid);
  };
  async function replay() {
    for (const { text, values } of statements)
      await client.query({ name: `floor_${names.indexOf(text)}`, text, values });
  }
  await replay();
  const before = used();
  await replay();
  const spent = used() - before;
  await client.end();
  return { spent, statements: statements.length };
}
