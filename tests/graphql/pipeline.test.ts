import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSchema, getOperationAST } from 'graphql';
import { Registry } from 'prom-client';
import { expect, test } from 'vitest';
import { createGraphQLServer } from '#bff/platform/graphql/server.ts';
import { bffConfig } from '#cli/configs.ts';
import { readSettings } from '#cli/settings.ts';
import { startCampus } from '#tests/support/campus.ts';
import { OPERATIONS } from '#tests/support/screens.ts';
import { temporaryDirectory } from '#tests/support/temporary.ts';

const seen = [];
const witness = {
  onExecute({ args }) {
    const name = getOperationAST(args.document).name.value;
    // Only a compiled query's result can write itself.
    return {
      onExecuteDone: ({ result }) => void seen.push({ name, isCompiled: 'stringify' in result }),
    };
  },
};
const { visitor } = await startCampus({ API_TIMEOUT_MS: '600000' }, { plugins: [witness] });

const request = (sha256Hash, more) => ({
  method: 'POST',
  headers: { 'content-type': 'application/json' },
  body: JSON.stringify({ extensions: { persistedQuery: { version: 1, sha256Hash } }, ...more }),
});

async function seenDuring(path, options) {
  seen.length = 0;
  await (await visitor.fetch(path, options)).text();
  return seen.toSorted((one, other) => one.name.localeCompare(other.name));
}

test('a plugin sees the client’s persisted queries, compiled', async () => {
  expect(await seenDuring('/graphql', request(OPERATIONS.ShellQuery.hash))).toEqual([
    { name: 'ShellQuery', isCompiled: true },
  ]);
});

test('a plugin sees the queries of a page’s first load', async () => {
  expect(await seenDuring('/activities')).toEqual([
    { name: 'FinderPageQuery', isCompiled: true },
    { name: 'ShellQuery', isCompiled: true },
  ]);
});

test('another text is not compiled, even under one of our hashes', async () => {
  const borrowed = request(OPERATIONS.ShellQuery.hash, { query: 'query Other { __typename }' });
  expect(await seenDuring('/graphql', borrowed)).toEqual([{ name: 'Other', isCompiled: false }]);
});

test('a value that breaks the schema is logged and hidden, in a compiled query too', async () => {
  const persistedQueriesFile = join(temporaryDirectory(), 'queries.json');
  writeFileSync(persistedQueriesFile, '{"known": "{ name }"}');
  const logged = [];
  const server = createGraphQLServer(buildSchema('type Query { name: String! }'), {
    config: { ...bffConfig(readSettings({}), {}), persistedQueriesFile },
    log: { error: ({ err }) => logged.push(err.message) },
    metrics: new Registry(),
    plugins: [],
  });
  const answer = await server.fetch('http://campus.invalid/graphql', request('known'), {
    pageContext: {},
  });
  expect((await answer.json()).errors).toMatchObject([
    { path: ['name'], extensions: { code: 'INTERNAL' } },
  ]);
  expect(logged).toEqual(['Cannot return null for non-nullable field Query.name.']);
});

test.each([
  ['br;q=0, gzip', 'gzip'],
  ['gzip;q=0.5, br;q=1.0', 'br'],
  ['br;q=0, gzip;q=0', null],
])('a page that is asked for with %s is sent as %s', async (accepted, encoding) => {
  const { headers } = await visitor.fetch('/terms', { headers: { 'accept-encoding': accepted } });
  expect(headers.get('content-encoding')).toBe(encoding);
});
