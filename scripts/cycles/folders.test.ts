import { expect, test } from 'vitest';
import { folderCycles } from './folders.ts';

const SOURCES = {
  'web/features/a/one.ts': "import { b } from '../b/one.ts';\nimport { ui } from '#web/ui/x.ts';",
  'web/features/b/deep/two.ts': "import type { C } from '#web/features/c/one.ts';",
  'web/features/c/one.ts': "import { own } from './two.ts';",
};
const cyclesIn = (sources) => folderCycles('web/features', new Map(Object.entries(sources)));

test('a cycle through three folders is named, although no file is in a cycle', () => {
  expect(cyclesIn(SOURCES)).toEqual([]);
  expect(cyclesIn({ ...SOURCES, 'web/features/c/two.ts': "await import('../a/two.ts');" })).toEqual(
    [
      'web/features/a/one.ts imports b, web/features/b/deep/two.ts imports c, web/features/c/two.ts imports a',
    ],
  );
});
