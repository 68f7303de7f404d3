import { pbkdf2Sync } from 'node:crypto';
import { serveTasks } from '#api/platform/workers/serve.ts';

const TASKS = {
  echo: (value) => value,
  pid: () => process.pid,
  // In native code, which no interrupt reaches.
  spin: () => pbkdf2Sync('a', 'b', 2 ** 31 - 1, 64, 'sha512'),
  // Outside V8's heap.
  swell: () => Array.from({ length: 100 }, () => Buffer.alloc(10 * 2 ** 20, 1)).length,
  random: Math.random,
};

serveTasks(Object.entries(TASKS).map(([name, run]) => ({ name, load: async () => run })));
