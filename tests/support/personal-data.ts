import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { sql } from 'kysely';
import { privacyEndpoints } from '#domain/privacy/contract.ts';
import { PUBLIC_URL } from './campus.ts';

export function erase(by, { id, email }, more = {}) {
  return by.call(privacyEndpoints.erase, { id, email, keepBadges: false, ...more });
}

export async function downloadPath(user) {
  const { url } = await user.call(privacyEndpoints.exportData, { id: user.id });
  return url.replace(PUBLIC_URL, '');
}

/** The user's download, as bytes by path. */
export async function downloadOf({ visitor }, user) {
  const response = await visitor.fetch(await downloadPath(user));
  const files = unzipSync(new Uint8Array(await response.arrayBuffer()));
  return Object.fromEntries(
    Object.entries(files).map(([path, bytes]) => [path, Buffer.from(bytes)]),
  );
}

/** What the disk store holds, as bytes by key. */
export function storedFiles({ ctx }) {
  const entries = readdirSync(join(ctx.config.dataDir, 'files'), {
    recursive: true,
    withFileTypes: true,
  });
  return new Map(
    entries
      .filter((entry) => entry.isFile())
      .map(({ name, parentPath }) => [name, readFileSync(join(parentPath, name))]),
  );
}

/** Every table, the job queue's too, and every stored file that holds any of some texts. */
export async function placesHolding(campus, texts) {
  const { db } = campus.ctx;
  const { rows: tables } = await sql`
    select table_schema || '.' || table_name as name from information_schema.tables
    where table_type = 'BASE TABLE' and table_schema not in ('pg_catalog', 'information_schema')`.execute(
    db,
  );
  const patterns = texts.map((text) => `%${text}%`);
  const places = [];
  for (const { name } of tables) {
    const { rows } = await sql`
      select from ${sql.table(name)} as whole where whole::text ilike any(${patterns}::text[]) limit 1`.execute(
      db,
    );
    if (rows.length > 0) places.push(name.replace('public.', ''));
  }
  const isInFiles = [...storedFiles(campus).values()].some((bytes) =>
    texts.some((text) => bytes.includes(text)),
  );
  return [...places, ...(isInFiles ? ['the file store'] : [])].toSorted((one, other) =>
    one.localeCompare(other),
  );
}
