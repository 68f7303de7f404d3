import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { relative, resolve } from 'node:path';
// Runs the API, the BFF and Vite, each reloading on change, and keeps the generated files fresh.
import { text } from 'node:stream/consumers';
import { createServer, type Plugin } from 'vite';
import { repeatingTask } from '#api/platform/jobs/repeating-task.ts';
import { PASSED_PATHS } from '#bff/platform/http/pass-through.ts';
import { runUntilStopped } from '#cli/process.ts';
import { readSettings } from '#cli/settings.ts';

const { PORT, API_PORT } = readSettings(process.env);
const BFF_PORT = API_PORT + 1;
const PUBLIC_URL = `http://127.0.0.1:${PORT}`;

function tsx(...parameters: string[]): ChildProcess {
  const env = { ...process.env, PUBLIC_URL, PORT: String(BFF_PORT) };
  return spawn(process.execPath, ['node_modules/tsx/dist/cli.mjs', ...parameters], {
    env,
    stdio: ['ignore', 'inherit', 'inherit'],
  });
}

const servers = [['api', '--demo'], ['bff']].map((verb) =>
  tsx('watch', '--clear-screen=false', 'cli/campus.ts', ...verb),
);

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
const proxied = [/^\/graphql$/, ...PASSED_PATHS].map(({ source }) =>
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

// Relay's own watch mode needs watchman, and would not see the schema's source change.
const generation = repeatingTask(async () => {
  await once(tsx('scripts/generate.ts'), 'exit');
}, console.error);
vite.watcher.add(['api', 'bff', 'domain'].map((directory) => resolve(directory)));
vite.watcher.on('all', (_, path) => {
  if (/\.tsx?$/.test(path) && !relative('.', path).includes('__generated__')) void generation.run();
});

await generation.run();
await vite.listen();
console.log(`\nThe development server is running at ${PUBLIC_URL}\n`);
await runUntilStopped(async (keep) => {
  keep({ close: async () => servers.forEach((server) => server.kill()) });
  keep(vite);
});
