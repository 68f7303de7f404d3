import { readFileSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import { MANIFESTS } from '#common/first-load.ts';
import { found } from '#domain/platform/errors.ts';

type Manifest = Record<string, { file: string; imports?: string[]; assets?: string[] } | undefined>;

const ENTRY = 'index.html';
/** Every page loads it, though on demand. */
const RENDERER = 'renderer';
const LATIN_FONT = /-latin-wght-normal-.*\.woff2$/;

/** The addresses of the client's files. */
export interface BuiltFiles {
  font: string;
  /** The script that a prerendered page runs first. */
  starter: string;
  /** The code of some components, beyond what the HTML itself names. */
  scriptsOf(components: readonly string[]): string[];
}

export function readBuiltFiles(webDir: string): BuiltFiles {
  const read = (name: string): Manifest =>
    JSON.parse(readFileSync(join(webDir, name), 'utf8')) as Manifest;
  const client = read(MANIFESTS.client);
  const sources = new Map(
    Object.keys(client).map((source) => [basename(source, extname(source)), source]),
  );

  function withImports(keys: string[]): Set<string> {
    // A set's loop also visits what is added during it.
    const all = new Set(keys);
    for (const key of all) for (const imported of client[key]?.imports ?? []) all.add(imported);
    return all;
  }

  const everyPage = withImports([ENTRY]);
  const files = Object.values(client).flatMap((chunk) =>
    chunk ? [chunk.file, ...(chunk.assets ?? [])] : [],
  );
  return {
    font: `/${found(files.find((file) => LATIN_FONT.test(file)))}`,
    starter: `/${found(Object.values(read(MANIFESTS.starter))[0]).file}`,
    scriptsOf: (components) =>
      [...withImports([RENDERER, ...components].flatMap((name) => sources.get(name) ?? []))]
        .filter((key) => !everyPage.has(key))
        .map((key) => `/${client[key]?.file}`),
  };
}
