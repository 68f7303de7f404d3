import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { runCampus } from '#tests/support/command.ts';

const SOURCES = ['api/migrations', 'api/seed', 'api/demo/content'];

/** Changes with the schema, the seed and the day, because seeded dates are set around today. */
function fingerprint() {
  const hash = createHash('sha256').update(new Date().toISOString().slice(0, 10));
  for (const source of SOURCES) {
    const names = readdirSync(source, { recursive: true, encoding: 'utf8' });
    for (const name of names.filter((each) => each.endsWith('.ts')).toSorted())
      hash.update(readFileSync(join(source, name)));
  }
  return hash.digest('hex').slice(0, 12);
}

/** Seeds each scale once. A run works on a copy, so that what it changes is not measured by the next. */
export async function openDatabases(serverUrl, dataDir) {
  const client = new pg.Client(`${serverUrl}/postgres`);
  await client.connect();
  const current = fingerprint();
  const { rows } = await client.query(
    `select datname as name from pg_database where datname ~ '^(seeded|run)_'`,
  );
  const kept = rows.map(({ name }) => name).filter((name) => name.endsWith(current));
  for (const { name } of rows)
    if (!kept.includes(name)) await client.query(`drop database ${name}`);

  async function seed(scale, name) {
    console.error(`Seeding scale ${scale}`);
    await client.query('create database run_seeding');
    const seeding = runCampus(['seed', '--scale', String(scale)], {
      DATA_DIR: dataDir,
      DATABASE_URL: `${serverUrl}/run_seeding`,
    });
    seeding.child.stdout.pipe(process.stderr);
    const { status, stderr } = await seeding.ended;
    if (status !== 0) throw new Error(`Seeding failed: ${stderr}`);
    await client.query(`alter database run_seeding rename to ${name}`);
  }

  async function copyOf(scale) {
    const seeded = `seeded_${scale}_${current}`;
    if (!kept.includes(seeded)) await seed(scale, seeded);
    await client.query(`create database run_${scale} template ${seeded} strategy file_copy`);
    return `${serverUrl}/run_${scale}`;
  }

  const urls = new Map();
  return {
    version: (await client.query('show server_version')).rows[0].server_version.split(' ')[0],
    urlOf: (scale) => urls.get(scale) ?? urls.set(scale, copyOf(scale)).get(scale),
    async createEmpty(name) {
      await client.query(`create database run_${name}`);
      return `${serverUrl}/run_${name}`;
    },
    close: () => client.end(),
  };
}
