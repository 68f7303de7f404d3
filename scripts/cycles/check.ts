// Fails when feature folders import each other in a cycle. The linter sees only cycles between files.
import { sourcesUnder } from '../generate/files.ts';
import { folderCycles } from './folders.ts';

const cycles = ['domain', 'api/features', 'bff/features', 'web/features'].flatMap((root) =>
  folderCycles(root, sourcesUnder(root)),
);
if (cycles.length > 0) {
  console.error(`Feature folders import each other:\n  ${cycles.join('\n  ')}`);
  process.exit(1);
}
