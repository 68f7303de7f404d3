import { posix } from 'node:path';

const OWN_IMPORT = /(?:from |import\(?) ?'([.#][^']+)'/g;

/** For each folder under `root`, the others that it imports, each with a file that does so. */
function importsBetween(
  root: string,
  sources: Map<string, string>,
): Map<string, Map<string, string>> {
  const folderOf = (path: string): string => posix.relative(root, path).split('/')[0] ?? '';
  const imports = new Map<string, Map<string, string>>();
  for (const [path, source] of sources) {
    const from = folderOf(path);
    for (const [, name = ''] of source.matchAll(OWN_IMPORT)) {
      const to = folderOf(name.startsWith('#') ? name.slice(1) : posix.join(path, '..', name));
      if (to !== from && to !== '..')
        imports.set(from, (imports.get(from) ?? new Map()).set(to, path));
    }
  }
  return imports;
}

/** Describes each cycle between the folders under `root`, by the files that make it. Types count too. */
export function folderCycles(root: string, sources: Map<string, string>): string[] {
  const imports = importsBetween(root, sources);
  const finished = new Set<string>();

  function cyclesFrom(folder: string, trail: { folder: string; step: string }[]): string[] {
    const start = trail.findIndex((each) => each.folder === folder);
    if (start >= 0)
      return [
        trail
          .slice(start)
          .map(({ step }) => step)
          .join(', '),
      ];
    if (finished.has(folder)) return [];
    const cycles = [...(imports.get(folder) ?? [])].flatMap(([to, file]) =>
      cyclesFrom(to, [...trail, { folder, step: `${file} imports ${to}` }]),
    );
    finished.add(folder);
    return cycles;
  }

  return [...imports.keys()].flatMap((folder) => cyclesFrom(folder, []));
}
