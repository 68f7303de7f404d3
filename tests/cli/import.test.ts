import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { runCampus } from '#tests/support/command.ts';
import { temporaryDirectory } from '#tests/support/temporary.ts';

const directory = temporaryDirectory();
const DATA_DIR = join(directory, 'data');
afterAll(() => rmSync(directory, { recursive: true }));

function check(content) {
  writeFileSync(join(directory, 'table.csv'), content);
  return runCampus(['import', 'activities', join(directory, 'table.csv'), '--check'], { DATA_DIR })
    .ended;
}

test('--check prints the rows as they were read, without a database', async () => {
  const { status, stdout } = await check('Title;Type;ECTS credits\nApă;Atelier;2,5\n');
  expect([status, JSON.parse(stdout)]).toEqual([
    0,
    [{ title: 'Apă', offerType: 'Workshop', ectsCredits: 2.5 }],
  ]);
  expect(existsSync(DATA_DIR)).toBe(false);
});

test('--check names the row and column of a problem, or what is wrong with the file', async () => {
  expect(await check('Title;Type\nApă;Picnic\n')).toEqual({
    status: 1,
    stdout: '',
    stderr: 'Row 2, column Type: “Picnic” is not one of the choices for this column.\n',
  });
  expect(await check('Type\nAtelier\n')).toEqual({
    status: 1,
    stdout: '',
    stderr: 'The table has no column “Title”.\n',
  });
});
