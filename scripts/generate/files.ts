import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, posix } from 'node:path';

/** An untouched file restarts nothing that watches it. Says whether it wrote. */
export function writeIfChanged(path: string, content: string): boolean {
  if (existsSync(path) && readFileSync(path, 'utf8') === content) return false;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return true;
}

/** The text of each hand-written source file under a directory, by path. Tests are left out. */
export function sourcesUnder(directory: string): Map<string, string> {
  const paths = readdirSync(directory, { recursive: true, encoding: 'utf8' })
    .map((name) => posix.join(directory, name.replaceAll('\\', '/')))
    .filter((path) => /\.tsx?$/.test(path) && !/__generated__|\.test\./.test(path));
  return new Map(paths.toSorted().map((path) => [path, readFileSync(path, 'utf8')]));
}
