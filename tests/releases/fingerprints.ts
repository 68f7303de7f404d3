import { createHash } from 'node:crypto';
import { sql } from 'kysely';
import { MIGRATIONS } from '#api/migrations.ts';

const sha256 = (content) => createHash('sha256').update(content).digest('hex');

export const migrationHashes = () =>
  Object.fromEntries(Object.entries(MIGRATIONS).map(([name, script]) => [name, sha256(script)]));

export async function fileHashes({ db, files }) {
  const hashes = {};
  for (const { id } of await db.selectFrom('files').select('id').execute())
    hashes[id] = sha256(Buffer.concat(await (await files.open(id)).toArray()));
  return hashes;
}

/** An embedded directory opens only under the major version that made it. */
export async function postgresMajor(db) {
  const { rows } =
    await sql`select current_setting('server_version_num')::int / 10000 as major`.execute(db);
  return rows[0].major;
}
