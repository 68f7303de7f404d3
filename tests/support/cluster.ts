import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { createServer, request as forward } from 'node:http';
import { runCampus } from './command.ts';
import { startMailpit, startS3 } from './daemons.ts';
import { freePorts } from './ports.ts';
import { createDatabase, startPostgres } from './postgres.ts';
import { temporaryDirectory } from './temporary.ts';

/** Hands each request to the next port in turn, so that nothing can rely on staying with one. */
async function startBalancer(port, ports) {
  let turn = 0;
  const server = createServer((request, response) => {
    const { method, url: path, headers } = request;
    const target = { host: '127.0.0.1', port: ports[turn++ % ports.length], method, path, headers };
    const onward = forward(target, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
    );
    request.pipe(onward).on('error', () => response.destroy());
    response.on('close', () => response.writableFinished || onward.destroy());
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return server;
}

/** One `campus` process that can be stopped and started again on the same ports. */
function member(parameters, settings) {
  let running;
  return {
    metricsUrl: `http://127.0.0.1:${settings.METRICS_PORT}/metrics`,
    start: () => (running = runCampus(parameters, settings)).started(),
    stop: (signal) => running.stop(signal),
  };
}

/**
 * The demo as two `api` and two `bff` processes behind a balancer, on a PostgreSQL, a MinIO and a
 * Mailpit of their own. They share no directory, and start together on an empty database.
 */
export async function startCluster(onDone) {
  const [postgres, s3, mail] = [await startPostgres(), await startS3(), await startMailpit()];
  const [publicPort, ...ports] = await freePorts(9);
  const shared = {
    ...s3.settings,
    ...mail.settings,
    DATABASE_URL: await createDatabase(postgres.url, 'campus'),
    PUBLIC_URL: `http://127.0.0.1:${publicPort}`,
    LOG_LEVEL: 'error',
  };
  const sides = [ports.slice(0, 4), ports.slice(4)].map(([PORT, API_PORT, ofApi, ofBff]) => {
    const own = { ...shared, PORT, API_PORT, DATA_DIR: temporaryDirectory() };
    return {
      settings: own,
      urls: { bff: `http://127.0.0.1:${PORT}`, api: `http://127.0.0.1:${API_PORT}` },
      api: member(['api', '--demo'], { ...own, METRICS_PORT: ofApi }),
      bff: member(['bff'], { ...own, METRICS_PORT: ofBff }),
    };
  });
  const members = sides.flatMap(({ api, bff }) => [api, bff]);
  const balancer = await startBalancer(
    publicPort,
    sides.map(({ settings }) => settings.PORT),
  );

  async function remove() {
    balancer.close().closeAllConnections();
    await Promise.all(members.map(({ stop }) => stop('SIGKILL')));
    await Promise.all([s3.remove(), mail.remove()]);
    postgres.remove();
    for (const { settings } of sides) rmSync(settings.DATA_DIR, { recursive: true });
  }
  // A file that fails while it is being set up runs none of its hooks.
  await Promise.all(members.map(({ start }) => start())).catch(async (error) => {
    await remove();
    throw error;
  });
  onDone(remove);
  return { url: shared.PUBLIC_URL, sides, postgres, s3, mail };
}
