import { Readable } from 'node:stream';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { FEATURES } from '#api/features.ts';
import { FILE_USES } from '#api/features/files/removal/queries.ts';
import { eraseHolding, readHolding } from '#api/platform/personal-data/queries.ts';
import { SAMPLE_QUESTIONS } from '#tests/support/nested-contract.ts';

const snakeCase = (name) => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

export function testHooks(stage) {
  const { rowsOf } = stage;

  const columnsReferringTo = (table) => sql`
    select conrelid::regclass::text as "table", attname::text as "column" from pg_constraint
    join pg_attribute on attrelid = conrelid and attnum = any(conkey)
    where confrelid = ${table}::regclass`;

  test('cover every column that refers to a user', async () => {
    const covered = FEATURES.flatMap(({ personalData }) =>
      Object.values(personalData?.holdings ?? {}).map(({ table, by }) =>
        snakeCase(`${table}.${by}`),
      ),
    );
    // Some, such as the audit log's, have no foreign key.
    const referring = await rowsOf(sql`${columnsReferringTo('users')} union
      select table_name::text, column_name::text from information_schema.columns
      where table_schema = 'public' and column_name ~ '^(user|actor|author|owner|creator)_ids?$'`);
    const names = referring.map(({ table, column }) => `${table}.${column}`);
    expect(names).toEqual(expect.arrayContaining(['likes.user_id', 'audit_entries.actor_id']));
    expect(names.filter((name) => !covered.includes(name))).toEqual([]);
  });

  test('show a nested value whole, with its keys as written, and erase it', async () => {
    const { db, transaction } = stage.campus.ctx;
    const answers = { questions: SAMPLE_QUESTIONS, by_label: { 'Why?': ['Because'] } };
    const holding = {
      table: 'samples',
      by: 'userId',
      shows: ['answers'],
      onErasure: { answers: null },
    };
    const shown = () => Readable.from(readHolding(db, holding, { id: 'usr_1' })).toArray();
    await transaction(async () => {
      await sql`create temporary table samples on commit drop as
        select 1 as id, 'usr_1' as user_id, ${JSON.stringify(answers)}::text::jsonb as answers`.execute(
        db,
      );
      expect(await shown()).toEqual([{ answers }]);
      await eraseHolding(db, holding, { id: 'usr_1' });
      expect(await shown()).toEqual([{ answers: null }]);
    });
  });

  test('know every table that refers to a file', async () => {
    const referring = await rowsOf(columnsReferringTo('files'));
    expect(referring).toContainEqual({ table: 'users', column: 'avatar_id' });
    expect(referring.filter(({ table }) => !FILE_USES[table])).toEqual([]);
  });
}
