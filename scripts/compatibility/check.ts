// Fails when the GraphQL schema or the REST API would break a program written against the baseline.
// With --take-baseline, makes the current ones the baseline instead.
import { copyFileSync, readFileSync } from 'node:fs';
import { buildSchema, findBreakingChanges } from 'graphql';
import { findBreakingRestChanges, type OpenApi } from './openapi.ts';

const GRAPHQL = { current: 'schema.graphql', baseline: 'tests/baseline/schema.graphql' };
const REST = { current: 'api/openapi.json', baseline: 'tests/baseline/openapi.json' };

function readBoth<Parsed>(
  files: typeof GRAPHQL,
  parse: (text: string) => Parsed,
): [Parsed, Parsed] {
  return [parse(readFileSync(files.baseline, 'utf8')), parse(readFileSync(files.current, 'utf8'))];
}

if (process.argv.includes('--take-baseline')) {
  for (const { current, baseline } of [GRAPHQL, REST]) copyFileSync(current, baseline);
}

const faults = [
  ...findBreakingChanges(...readBoth(GRAPHQL, buildSchema)).map(({ description }) => description),
  ...findBreakingRestChanges(...readBoth(REST, (text) => JSON.parse(text) as OpenApi)),
];
if (faults.length > 0) {
  console.error(
    `These changes would break programs written against the baseline:\n  ${faults.join('\n  ')}`,
  );
  process.exit(1);
}
