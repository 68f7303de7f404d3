import { type ChildProcess, spawn } from 'node:child_process';
import { text } from 'node:stream/consumers';
import { setTimeout as pause } from 'node:timers/promises';
import { createServer, type Plugin } from 'vite';
import { PASSED_PATHS } from '#bff/platform/http/pass-through.ts';
import { OPEN_EDUCATION_PATHS } from '#bff/platform/http/router.ts';
import { runUntilStopped } from '#cli/process.ts';
import { readSettings } from '#cli/settings.ts';
// Runs the API, the BFF and Vite, each reloading on change, and keeps the generated files fresh.
import { keepGenerated, TSX } from './generate/watch.ts';

const { PORT, API_PORT } = readSettings(process.env);
const BFF_PORT = API_PORT + 1;
const PUBLIC_URL = `http://127.0.0.1:${PORT}`;

/** The labels come from the client's texts, and a change to the client must restart no server. */
const WATCH = ['watch', '--clear-screen=false', '--exclude', 'api/__generated__/labels.json'];

function startServer(...verb: string[]): ChildProcess {
  const env = { ...process.env, PUBLIC_URL, PORT: String(BFF_PORT) };
  return spawn(process.execPath, [TSX, ...WATCH, 'cli/campus.ts', ...verb], {
    env,
    stdio: ['ignore', 'inherit', 'inherit'],
  });
}

async function announceWhenReady(): Promise<void> {
  const ask = (): Promise<Response | null> =>
    fetch(`http://127.0.0.1:${BFF_PORT}/readyz`).catch(() => null);
  while (!(await ask())?.ok) await pause(250, undefined, { ref: false });
  console.log(`\nThe development server is running at ${PUBLIC_URL}\n`);
}

const missingTranslations: Plugin = {
  name: 'missing-translations',
  configureServer({ middlewares }) {
    middlewares.use('/locales/add', (request, response) => {
      void text(request)
        .then((keys) => console.warn(`Missing in ${request.url}: ${keys}`), console.error)
        .finally(() => response.writeHead(204).end());
    });
  },
};

// Vite takes the path with its query string.
const proxied = [/^\/graphql$/, OPEN_EDUCATION_PATHS, ...PASSED_PATHS].map(({ source }) =>
  source.replace(/\$$/, String.raw`(\?|$)`),
);
const vite = await createServer({
  configFile: 'web/vite.config.ts',
  plugins: [missingTranslations],
  server: {
    host: '127.0.0.1',
    port: PORT,
    strictPort: true,
    proxy: Object.fromEntries(proxied.map((path) => [path, `http://127.0.0.1:${BFF_PORT}`])),
  },
});

await keepGenerated(vite);
await runUntilStopped(async (keep) => {
  const servers = [startServer('api', '--demo'), startServer('bff')];
  keep({ close: async () => servers.forEach((server) => server.kill()) });
  await keep(vite).listen();
  void announceWhenReady();
});
