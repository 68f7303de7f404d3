import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { CAMPUS, runProgram } from '#tests/support/command.ts';
import { startNginx } from '#tests/support/nginx.ts';
import { freePorts } from '#tests/support/ports.ts';
import { temporaryDirectory } from '#tests/support/temporary.ts';

function findLts() {
  const node = process.env.NODE_LTS ?? process.execPath;
  if (
    Number(execFileSync(node, ['-p', 'process.release.lts && parseInt(process.versions.node)'])) >=
    24
  )
    return node;
  throw new Error('These tests need an LTS of Node.js from 24 on. Name its program in NODE_LTS.');
}

export default async function setup() {
  const node = findLts();
  const [PORT, API_PORT, METRICS_PORT, port, httpPort, plainPort] = await freePorts(6);
  const settings = {
    PORT,
    API_PORT,
    METRICS_PORT,
    PUBLIC_URL: `https://localhost:${port}`,
    DATA_DIR: temporaryDirectory(),
    MASTER_KEY: 'a master key that only this test has',
    SECURITY_EMAIL: 'cert@demo.example',
    LOG_LEVEL: 'error',
    API_TIMEOUT_MS: '600000',
    REQUESTS_PER_MINUTE: '1000000',
  };
  const server = runProgram(node, [CAMPUS, 'serve', '--demo'], settings);
  await server.started();
  const nginx = await startNginx({ port, httpPort, plainPort, upstreamPort: PORT }).catch(
    async (error) => {
      await server.stop();
      throw error;
    },
  );
  process.env.CAMPUS_URL = settings.PUBLIC_URL;
  process.env.SITE = JSON.stringify({
    node,
    plainUrl: `https://localhost:${plainPort}`,
    settings: { ...settings, NODE_EXTRA_CA_CERTS: nginx.certificateFile },
  });

  return async () => {
    await nginx.remove();
    const { stdout, stderr } = await server.stop();
    rmSync(settings.DATA_DIR, { recursive: true });
    if (stderr || stdout.includes('"level":'))
      throw new Error(`The server reported errors:\n${stderr}${stdout}`);
  };
}
