import { once } from 'node:events';
import { runNode } from '#tests/support/command.ts';

const PROBE = new URL('probe.js', import.meta.url).href;

/** Starts a Node program as it would run in production, and waits until it says that it is running. */
export async function startServer(parameters, settings) {
  const server = runNode(
    ['--import', PROBE, ...parameters],
    { NODE_ENV: 'production', ...settings },
    { stdio: ['ignore', 'pipe', 'pipe', 'ipc'] },
  );
  await server.started();
  async function ask(name) {
    server.child.send(name);
    return (await once(server.child, 'message'))[0];
  }
  return {
    stop: () => server.stop(),
    /** Its CPU time so far, on all threads, and its resident memory now and at its highest. */
    usage: () => ask('usage'),
    async statementsDuring(work) {
      await ask('record');
      await work();
      return ask('recorded');
    },
  };
}
