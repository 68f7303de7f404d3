import { once } from 'node:events';
import { rmSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { startDaemon } from './daemons.ts';
import { freePorts } from './ports.ts';
import { temporaryDirectory } from './temporary.ts';

/** Harmless words, which the scanner's one signature is for. */
export const MARK = 'marked for the test of scanning';

export async function startClamd() {
  const [[port], directory] = [await freePorts(1), temporaryDirectory()];
  const [config, socket] = [join(directory, 'clamd.conf'), join(directory, 'clamd.sock')];
  writeFileSync(
    join(directory, 'own.ndb'),
    `Campus.Test:0:*:${Buffer.from(MARK).toString('hex')}\n`,
  );
  writeFileSync(
    config,
    `Foreground yes\nDatabaseDirectory ${directory}\nTCPAddr 127.0.0.1\nTCPSocket ${port}\nLocalSocket ${socket}\n`,
  );
  const daemon = await startDaemon('clamd', {
    parameters: ['--config-file', config],
    async isReady() {
      const connection = connect(port, '127.0.0.1');
      connection.write('zPING\0');
      await once(connection, 'data').finally(() => connection.destroy());
      return true;
    },
  });
  return {
    ...daemon,
    urls: { tcp: `tcp://127.0.0.1:${port}`, unix: `unix://${socket}` },
    remove: () => daemon.stop().then(() => rmSync(directory, { recursive: true })),
  };
}
