import { once } from 'node:events';
import { chmodSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import selfsigned from 'selfsigned';
import { startDaemon } from './daemons.ts';
import { temporaryDirectory } from './temporary.ts';

function makeCertificate() {
  return selfsigned.generate([{ name: 'commonName', value: 'localhost' }], {
    keySize: 2048,
    algorithm: 'sha256',
    extensions: [
      { name: 'basicConstraints', cA: true },
      { name: 'subjectAltName', altNames: [{ type: 2, value: 'localhost' }] },
    ],
  });
}

/**
 * nginx with the file that we ship, in which only the name, ports and paths are changed. On
 * `plainPort` it is also what someone would write by hand, with nothing but TLS and `proxy_pass`.
 */
export async function startNginx({ port, httpPort, plainPort, upstreamPort }) {
  const directory = temporaryDirectory();
  // Started by root, its workers run as another user.
  chmodSync(directory, 0o755);
  const at = (name) => join(directory, name);
  const { cert, private: key } = makeCertificate();
  writeFileSync(at('fullchain.pem'), cert);
  writeFileSync(at('privkey.pem'), key);
  const ours = readFileSync('deploy/nginx.conf', 'utf8')
    .replaceAll('/etc/letsencrypt/live/campus.example.org', directory)
    .replaceAll('campus.example.org', 'localhost')
    .replace('/var/log/nginx', directory)
    .replace('127.0.0.1:3000', `127.0.0.1:${upstreamPort}`)
    .replace('listen 80', `listen 127.0.0.1:${httpPort}`)
    .replace('listen 443', `listen 127.0.0.1:${port}`);
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (name) => `${name}_temp_path ${at(name)};`,
  );
  writeFileSync(
    at('nginx.conf'),
    `daemon off; pid ${at('pid')}; events {}
    http {
      access_log off; ${temporary.join(' ')}
      ${ours}
      server {
        listen 127.0.0.1:${plainPort} ssl;
        ssl_certificate ${at('fullchain.pem')}; ssl_certificate_key ${at('privkey.pem')};
        location / { proxy_pass http://127.0.0.1:${upstreamPort}; proxy_ignore_headers X-Accel-Buffering; }
      }
    }`,
  );
  const daemon = await startDaemon('nginx', {
    parameters: ['-e', at('error.log'), '-c', at('nginx.conf')],
    // It must live to end its workers.
    signal: 'SIGTERM',
    async isReady() {
      const socket = connect(port, '127.0.0.1');
      return once(socket, 'connect').finally(() => socket.destroy());
    },
  });
  return {
    certificateFile: at('fullchain.pem'),
    remove: () => daemon.stop().then(() => rmSync(directory, { recursive: true })),
  };
}
