import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { CAMPUS, runNode } from '#tests/support/command.ts';

/** Seeded dates are set around today. */
const TODAY = new Date().toISOString().slice(0, 10).replaceAll('-', '');

function schemaFingerprint() {
  const hash = createHash('sha256');
  for (const name of readdirSync('api/migrations').toSorted())
    hash.update(readFileSync(join('api/migrations', name)));
  return hash.digest('hex').slice(0, 12);
}

/**
 * The release seeds each scale once, and the current code migrates a copy, so both have the same rows.
 * A run works on copies of those, so that what it changes is not measured by the next.
 */
export async function openDatabases(serverUrl, dataDir, release) {
  const client = new pg.Client(`${serverUrl}/postgres`);
  await client.connect();
  const stamps = { release: TODAY, current: `${TODAY}_${schemaFingerprint()}` };
  const { rows } = await client.query(
    `select datname as name from pg_database where datname ~ '^(seeded|run)_'`,
  );
  const kept = new Set(
    rows
      .map(({ name }) => name)
      .filter((name) => Object.values(stamps).some((stamp) => name.endsWith(stamp))),
  );
  for (const { name } of rows) if (!kept.has(name)) await client.query(`drop database ${name}`);
  const copy = (name, template) =>
    client.query(`create database ${name} template ${template} strategy file_copy`);

  async function seeded(version, scale) {
    const name = `seeded_${scale}_${stamps[version]}`;
    if (kept.has(name)) return name;
    await copy('run_seeding', version === 'release' ? 'template1' : await seeded('release', scale));
    console.error(`${version === 'release' ? 'Seeding' : 'Migrating'} scale ${scale}`);
    const DATABASE_URL = `${serverUrl}/run_seeding`;
    const making = runNode(
      version === 'release'
        ? [release().command, 'seed', '--scale', String(scale)]
        : [CAMPUS, 'migrate'],
      { DATA_DIR: dataDir, DATABASE_URL },
    );
    making.child.stdout.pipe(process.stderr);
    const { status, stderr } = await making.ended;
    if (status !== 0) throw new Error(`Making scale ${scale} failed: ${stderr}`);
    const made = new pg.Client(DATABASE_URL);
    await made.connect();
    await made.query('vacuum analyze').finally(() => made.end());
    await client.query(`alter database run_seeding rename to ${name}`);
    kept.add(name);
    return name;
  }

  const copies = new Set();
  return {
    version: (await client.query('show server_version')).rows[0].server_version.split(' ')[0],
    async urlOf(scale, version) {
      const name = `run_${version}_${scale}`;
      if (!copies.has(name)) await copy(name, await seeded(version, scale));
      copies.add(name);
      return `${serverUrl}/${name}`;
    },
    async createEmpty(name) {
      await client.query(`create database run_${name}`);
      return `${serverUrl}/run_${name}`;
    },
    /** The CPU time so far of each process that serves a database, by its id, as Linux counts it. */
    async cpuOf(url) {
      const serving = await client.query('select pid from pg_stat_activity where datname = $1', [
        new URL(url).pathname.slice(1),
      ]);
      return new Map(serving.rows.map(({ pid }) => [pid, cpuMsOf(pid)]));
    },
    close: () => client.end(),
  };
}

export function cpuMsOf(pid) {
  try {
    return Number.parseInt(readFileSync(`/proc/${pid}/schedstat`, 'utf8')) / 1e6;
  } catch (error) {
    // An idle connection may have closed since it was listed.
    if (error.code === 'ENOENT' && process.platform === 'linux') return 0;
    throw error;
  }
}
