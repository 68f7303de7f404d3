import { execFile } from 'node:child_process';
import { relative, resolve } from 'node:path';
import { promisify, stripVTControlCharacters } from 'node:util';
import type { ViteDevServer } from 'vite';
import { repeatingTask } from '#api/platform/jobs/repeating-task.ts';
import { compileRelay } from './relay.ts';

export const TSX = 'node_modules/tsx/dist/cli.mjs';

const SOURCE = /^(?!.*__generated__)(?:.*\.tsx?|api.locales.*\.json)$/;

/**
 * Generates now, and again on each change. A failure covers the page in the browser until it is
 * mended. Relay's own watch mode needs watchman, and would not see the schema's source change.
 */
export async function keepGenerated({ watcher, ws }: ViteDevServer): Promise<void> {
  let hasServerChanged = true;
  let failure: string | null = null;

  function showFailure(): void {
    if (failure) ws.send({ type: 'error', err: { message: failure, stack: '' } });
  }

  async function generate(): Promise<void> {
    // After a failure, anything may be stale.
    const isWhole = hasServerChanged || failure !== null;
    hasServerChanged = false;
    // In a process of its own, which loads the server's source afresh.
    await (isWhole
      ? promisify(execFile)(process.execPath, [TSX, 'scripts/generate.ts'])
      : compileRelay());
    if (failure) ws.send({ type: 'full-reload' });
    failure = null;
  }

  const generation = repeatingTask(generate, (error) => {
    failure = stripVTControlCharacters((error as Error).message);
    console.error(failure);
    showFailure();
  });
  ws.on('connection', showFailure);
  watcher.add(['api', 'bff', 'common', 'domain'].map((directory) => resolve(directory)));
  watcher.on('all', (_, changed) => {
    const path = relative('.', changed);
    if (!SOURCE.test(path)) return;
    hasServerChanged ||= !path.startsWith('web');
    void generation.run();
  });
  await generation.run();
}
