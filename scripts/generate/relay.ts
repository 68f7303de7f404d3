import { execFile } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { artifactDirectory, persistConfig } from '../../relay.config.js';

const COMPILER = [
  'node_modules/relay-compiler/cli.js',
  '--repersist',
  '--output',
  'quiet-with-errors',
];

/** Writes the client's types and persisted queries. Rejects with the compiler's complaints. */
export async function compileRelay(): Promise<void> {
  mkdirSync(artifactDirectory, { recursive: true });
  // The compiler only ever adds to this file.
  writeFileSync(persistConfig.file, '{}');
  await promisify(execFile)(process.execPath, COMPILER).catch(
    ({ stdout, stderr }: { stdout: string; stderr: string }) => {
      throw new Error(stdout + stderr);
    },
  );
}
