import { readFileSync } from 'node:fs';
import { maxAliasesRule } from '@escape.tech/graphql-armor-max-aliases';
import { maxDepthRule } from '@escape.tech/graphql-armor-max-depth';
import { getIntrospectionQuery, getOperationAST, parse, validate } from 'graphql';
import { serverAudits } from 'graphql-http';
import { describe, expect, test } from 'vitest';
import { costOf } from '#bff/platform/guards/cost.ts';
import { QUERY_LIMITS } from '#bff/platform/guards/query-limits.ts';
import { schema } from '#bff/schema.ts';
import { MINUTE } from '#domain/platform/time.ts';
import { startCampus } from '#tests/support/campus.ts';
import { addUser } from '#tests/support/people.ts';
import { OPERATIONS } from '#tests/support/screens.ts';

const campus = await startCampus({
  CORS_ORIGINS: 'https://friend.example',
  REQUESTS_PER_MINUTE: '10',
});
const { visitor, urls } = campus;
const post = (client, body, headers) =>
  client.fetch('/graphql', {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body: JSON.stringify(body),
  });
const repeated = (count, part) =>
  Array.from({ length: count }, (_, index) => part(index)).join(' ');

test('all 61 audits of GraphQL over HTTP pass', async () => {
  const results = [];
  for (const audit of serverAudits({ url: `${urls.bff}/graphql` })) results.push(await audit.fn());
  expect(results).toHaveLength(61);
  expect(
    results.filter(({ status }) => status !== 'ok').map(({ name, reason }) => `${name}: ${reason}`),
  ).toEqual([]);
});

describe('a query over a limit is refused with no upstream call', () => {
  const NESTED =
    'query ($n: Int) { communities(first: $n) { nodes { activities(last: $n) { nodes { community { activities(first: $n) { nodes { id } } } } } } } }';
  const doubling = repeated(
    20,
    (index) => `fragment F${index} on Query { site { name } ...F${index + 1} ...F${index + 1} }`,
  );

  test.each([
    ['depth', `{ activity(id: "x") { ${'badge { activity { '.repeat(7)} id ${'} }'.repeat(7)} } }`],
    ['aliases', `{ ${repeated(31, (index) => `a${index}: site { name }`)} }`],
    ['tokens', `{ site { ${'name '.repeat(2_000)} } }`],
    ['cost', NESTED, { n: 100 }],
    ['cost', `{ ...F0 } ${doubling} fragment F20 on Query { __typename }`],
    [
      'cost',
      `mutation { ${repeated(26, (index) => `a${index}: accountLogout(input: { refreshToken: "x" }) { __typename }`)} }`,
    ],
  ])('%s (%#)', async (limit, query, variables) => {
    let answer;
    const { upstreamCalls } = await campus.costOf(
      async () => (answer = await visitor.graphql(query, variables)),
    );
    expect(answer.errors[0].extensions).toMatchObject({
      code: 'QUERY_TOO_COMPLEX',
      details: [{ params: { limit } }],
    });
    expect(upstreamCalls).toBe(0);
  });

  test('body size', async () => {
    let response;
    const body = { query: '{ site { name } }', variables: { padding: 'x'.repeat(1024 * 1024) } };
    expect(
      (await campus.costOf(async () => (response = await post(visitor, body)))).upstreamCalls,
    ).toBe(0);
    expect(response.status).toBe(413);
  });

  test('body size, when it is not announced', async () => {
    const chunks = Array(17).fill(Buffer.alloc(64 * 1024, ' '));
    const response = await visitor.fetch('/graphql', {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: ReadableStream.from(chunks),
      duplex: 'half',
    });
    expect(response.status).toBe(413);
  });

  test('while the same query with small pages, and introspection, are answered', async () => {
    expect((await visitor.graphql(NESTED, { n: 10 })).errors).toBeUndefined();
    expect((await visitor.graphql(NESTED, { n: 100 })).errors).toHaveLength(1);
    expect((await visitor.graphql(getIntrospectionQuery())).errors).toBeUndefined();
  });
});

test.each([
  ['a page', { page: 1 }, {}, 200],
  ['wrong variables', { page: 'first' }, {}, 400],
  ['variables that are a list', [], {}, 400],
  ['a list for an object', { page: 1, filter: [] }, {}, 400],
  ['a value that the API refuses', { page: -1 }, {}, 200],
  ['a bad token', {}, { authorization: 'Bearer junk' }, 200],
  ['another media type', {}, { accept: 'application/graphql-response+json' }, 200],
  ['a listed origin', {}, { origin: 'https://friend.example' }, 200],
])(
  'the client’s query is answered alike by hash and by text: %s',
  async (_, variables, headers, status) => {
    const { hash, text } = OPERATIONS.FinderPageQuery;
    const extensions = { persistedQuery: { version: 1, sha256Hash: hash } };
    const answers = [];
    for (const query of [undefined, text]) {
      const response = await post(visitor, { query, extensions, variables }, headers);
      const {
        date: _date,
        'x-request-id': _id,
        'content-length': _size,
        'x-ratelimit-remaining': _left,
        ...rest
      } = Object.fromEntries(response.headers);
      const { data, errors } = await response.json();
      const faults = errors?.map(({ message, path, extensions: more }) =>
        JSON.stringify([message, path, more]),
      );
      answers.push({ status: response.status, headers: rest, data, faults: faults?.toSorted() });
    }
    expect(answers[0]).toEqual(answers[1]);
    expect(answers[0].status).toBe(status);
  },
);

test('every operation of our own client is within the limits, at the largest page size', () => {
  const texts = Object.values(JSON.parse(readFileSync('web/persisted-queries.json', 'utf8')));
  expect(texts.length).toBeGreaterThan(20);
  const tooLarge = texts.flatMap((text) => {
    const document = parse(text, { maxTokens: QUERY_LIMITS.tokens });
    const operation = getOperationAST(document);
    const variables = Object.fromEntries(
      operation.variableDefinitions.map(({ variable }) => [variable.name.value, 100]),
    );
    const passed = [];
    const note = (limit) => ({
      n: QUERY_LIMITS[limit],
      propagateOnRejection: false,
      onReject: [() => passed.push(limit)],
    });
    validate(schema, document, [
      maxDepthRule({ ...note('depth'), flattenFragments: true }),
      maxAliasesRule({ ...note('aliases'), allowList: [] }),
    ]);
    if (costOf(schema, document, operation, variables) > QUERY_LIMITS.cost) passed.push('cost');
    return passed.map((limit) => `${operation.name.value}: ${limit}`);
  });
  expect(tooLarge).toEqual([]);
});

test('a caller who passes the rate limit is told when to come back, and their neighbour is not held up', async () => {
  const [eager, neighbour] = [await addUser(campus), await addUser(campus)];
  const persistedQuery = { version: 1, sha256Hash: OPERATIONS.ShellQuery.hash };
  const ask = (client) => post(client, { extensions: { persistedQuery } });
  campus.clock.advance(10 * MINUTE);
  for (let count = 0; count < 10; count += 1) expect((await ask(eager)).status).toBe(200);

  const refused = await ask(eager);
  expect([
    refused.status,
    refused.headers.get('retry-after'),
    (await refused.json()).errors[0].extensions.code,
  ]).toEqual([429, '60', 'RATE_LIMITED']);
  expect((await ask(neighbour)).status).toBe(200);
});

test('made-up tokens count against their address, until the minute is over', async () => {
  const ask = (index) =>
    post(visitor, { query: '{ __typename }' }, { authorization: `Bearer made-up-${index}` });
  campus.clock.advance(20 * MINUTE);
  for (let index = 0; index < 200; index += 1) await (await ask(index)).text();
  expect((await ask(200)).status).toBe(429);
  campus.clock.advance(MINUTE);
  expect((await ask(201)).status).toBe(200);
});

test('only a listed origin is let in', async () => {
  const allowed = async (origin) =>
    (await post(visitor, { query: '{ __typename }' }, { origin })).headers.get(
      'access-control-allow-origin',
    );
  expect([
    await allowed('https://friend.example'),
    await allowed('https://stranger.example'),
  ]).toEqual(['https://friend.example', null]);
});
