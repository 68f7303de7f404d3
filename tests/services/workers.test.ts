import { afterAll, expect, test, vi } from 'vitest';
import { openWorkers } from '#api/platform/workers/pool.ts';
import { LIMITS } from '#domain/platform/limits.ts';

const workers = openWorkers(new URL('../support/test-worker.ts', import.meta.url));
afterAll(() => workers.close());
const run = (caller, name, input, options) =>
  workers.for(caller)({ name, seconds: 60, ...options }, input);
const { filesPerCaller, waitingCallers, workers: size } = LIMITS.fileWork;
const refusalsOf = async (runs) =>
  (await Promise.allSettled(runs)).flatMap(({ reason }) => reason?.code ?? []);

test('a worker that passes its time is killed, even in native code', async () => {
  const pid = await run('ana', 'pid');
  await expect(run('ana', 'spin', null, { seconds: 1 })).rejects.toMatchObject({
    code: 'FILE_TAKES_TOO_LONG',
  });
  await vi.waitFor(() => expect(() => process.kill(pid, 0)).toThrow('ESRCH'), 60_000);
  expect(await run('ana', 'echo', 1)).toBe(1);
});

test('a worker that passes its memory is killed, and the next file is served', async () => {
  await expect(run('ana', 'swell')).rejects.toMatchObject({ code: 'FILE_NEEDS_TOO_MUCH_MEMORY' });
  expect(await run('ana', 'echo', 1)).toBe(1);
});

test('a worker outlasts Ctrl-C, which reaches it too, so that the server can finish its work', async () => {
  const pid = await run('ana', 'pid');
  process.kill(pid, 'SIGINT');
  expect(await run('ana', 'pid')).toBe(pid);
});

test('closing does not wait for a worker that was killed while idle', async () => {
  const pid = await run('ana', 'pid');
  process.kill(pid, 'SIGTERM');
  await vi.waitFor(() => expect(() => process.kill(pid, 0)).toThrow('ESRCH'), 60_000);
  await workers.close();
  expect(await run('ana', 'echo', 1)).toBe(1);
});

test('a caller has one worker at a time, and a queue of their own', async () => {
  const runs = Array.from({ length: filesPerCaller + 2 }, () => run('ana', 'echo', 1));
  const neighbour = run('ben', 'echo', 2);
  expect(await refusalsOf(runs)).toEqual(['FILES_BUSY', 'FILES_BUSY']);
  expect(await neighbour).toBe(2);
});

test('the queue of all callers has an end', async () => {
  const runs = Array.from({ length: size + waitingCallers + 1 }, (_, caller) =>
    run(String(caller), 'echo', 1),
  );
  expect(await refusalsOf(runs)).toEqual(['FILES_BUSY']);
});

test('a result is remembered by its inputs, if its task asks for that', async () => {
  const ask = (input, isRemembered) => run('ana', 'random', input, { isRemembered });
  const results = [await ask(1, true), await ask(1, true), await ask(2, true), await ask(1, false)];
  expect(results.map((result) => result === results[0])).toEqual([true, true, false, false]);
});
