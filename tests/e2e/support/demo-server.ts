import { rmSync } from 'node:fs';
import { runCampus } from '#tests/support/command.ts';
import { freePorts } from '#tests/support/ports.ts';
import { temporaryDirectory } from '#tests/support/temporary.ts';
import { startOidcProvider } from './oidc-provider.ts';

/** Starts the built demo on a database of its own, unless CAMPUS_URL names one that is running. */
export default async function setup() {
  if (process.env.CAMPUS_URL) return undefined;
  const [[PORT, API_PORT], DATA_DIR] = [await freePorts(2), temporaryDirectory()];
  const url = `http://127.0.0.1:${PORT}`;
  const eduGain = await startOidcProvider(url);
  const server = runCampus(['serve', '--demo'], {
    ...eduGain.settings,
    PORT,
    API_PORT,
    DATA_DIR,
    OUTGOING_PRIVATE_RANGES: '127.0.0.1',
    LOG_LEVEL: 'error',
    // A busy machine must not make a page go out without its data.
    API_TIMEOUT_MS: '600000',
    // Tests look as a visitor at what they have just changed.
    PUBLIC_CACHE_SECONDS: '0',
  });
  await server.started();
  process.env.CAMPUS_URL = url;

  return async () => {
    const { stdout, stderr } = await server.stop();
    eduGain.close();
    rmSync(DATA_DIR, { recursive: true });
    if (stderr || stdout.includes('"level":'))
      throw new Error(`The server reported errors:\n${stderr}${stdout}`);
  };
}
