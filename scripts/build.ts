import { chmod, copyFile, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import * as esbuild from 'esbuild';
import { buildClient, buildExplorer, buildPrerenderer, buildStarter } from './build/client.ts';
import { compileCatalogues } from './generate/catalogues.ts';
import { compileRelay } from './generate/relay.ts';

async function buildServer(): Promise<void> {
  await esbuild.build({
    entryPoints: {
      campus: 'cli/campus.ts',
      'file-worker': 'api/file-worker.ts',
      'embedded-worker': 'api/platform/db/embedded-worker.ts',
    },
    outdir: 'dist/server',
    bundle: true,
    splitting: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
    target: 'node20',
  });
  await chmod('dist/server/campus.js', 0o755);
}

/** Compressing once here lets the server send the smallest form for free. */
async function precompress(path: string): Promise<void> {
  const bytes = await readFile(path);
  await writeFile(`${path}.br`, await promisify(brotliCompress)(bytes));
  await writeFile(`${path}.gz`, await promisify(gzip)(bytes, { level: 9 }));
}

async function buildWeb(): Promise<void> {
  await Promise.all([buildClient(), buildStarter(), buildPrerenderer(), buildExplorer()]);
  await copyFile('web/persisted-queries.json', 'dist/persisted-queries.json');
  const texts = (await readdir('dist/web', { recursive: true })).filter((name) =>
    /\.(js|css|html|json|svg)$/.test(name),
  );
  await Promise.all(texts.map((name) => precompress(join('dist/web', name))));
}

// Test runners set this to something else, which would put React's development build in ours.
process.env.NODE_ENV = 'production';
await rm('dist', { recursive: true, force: true });
compileCatalogues();
await compileRelay();
await Promise.all([buildServer(), buildWeb()]);
