// Starts from each permission row's good input, as someone who is allowed, so that a spoilt field
// gets past the access checks and the other fields' validation.
import fc from 'fast-check';
import { getNamedType } from 'graphql';
import { expect, test } from 'vitest';
import { z } from 'zod';
import {
  inputOf,
  ROOT_FIELDS,
  ROUTES_BY_NAME,
  selectionOf,
} from '#tests/api/permissions/attempts.ts';
import { setStage } from '#tests/api/permissions/stage.ts';
import { firstFailure, junkFor, junkText } from '#tests/support/junk.ts';

const { campus, rows, callers } = await setStage();
const FAULT = /"code":"(INTERNAL|UNAVAILABLE|UPSTREAM_FAULT)"/;

const everyId = JSON.stringify(rows).match(/\b[a-z]+_\w{20,}/g);
/** Of each kind, one that exists and one that does not. */
const ids = [...new Map(everyId.map((id) => [id.split('_')[0], id])).values()].flatMap((id) => [
  id,
  `${id.slice(0, -4)}0000`,
]);

const callerOf = ({ allowed }) => callers.find(({ name }) => name === (allowed.at(-1) ?? 'Admin'));
const encoded = (value) => encodeURIComponent(String(JSON.stringify(value)).replace(/^"|"$/g, ''));
const asQuery = (input) =>
  Object.entries(input ?? {})
    .flatMap(([name, value]) =>
      [value]
        .flat()
        .map((each) =>
          typeof each === 'string'
            ? new URLSearchParams([[name, each]]).toString()
            : `${encoded(name)}=${encoded(each)}`,
        ),
    )
    .join('&');

function spoilt(good, zodSchema = z.object({})) {
  const schema = z.toJSONSchema(zodSchema, { io: 'input', unrepresentable: 'any' });
  const junk = (part) => junkFor(part, { definitions: schema.$defs, ids });
  const fields = Object.entries(schema.properties ?? {}).map(([name, part]) =>
    junk(part).map((value) => ({ ...good, [name]: value })),
  );
  const whole = junk(schema);
  return fc.noBias(
    fields.length > 0 ? fc.oneof({ arbitrary: fc.oneof(...fields), weight: 9 }, whole) : whole,
  );
}

function firstFault(inputs, runs, send) {
  const check = async (input) => {
    const answer = await send(input);
    expect(await answer.text()).not.toMatch(FAULT);
    expect(answer.status).toBeLessThan(500);
  };
  return firstFailure(inputs, runs, check);
}

const postJson = (body) => ({
  method: 'POST',
  headers: { 'content-type': 'application/json' },
  body: JSON.stringify(body),
});

function tryContractRoute(row, { method, path, input, inputIn }) {
  const { client, person } = callerOf(row);
  return firstFault(spoilt(inputOf(row, person), input), 20, (value) =>
    inputIn === 'query'
      ? client.fetch(`${path}?${asQuery(value)}`, { method }, campus.urls.api)
      : client.fetch(path, postJson(value), campus.urls.api),
  );
}

function tryRawRoute(row, { method, path, query }) {
  const good = new URL(row.url ?? path, campus.urls.api);
  const segment = fc.oneof(junkText.map(encoded), fc.constantFrom(...ids, '%00', '%E0%A4%A'));
  const requests = fc.record({
    path: fc.oneof(
      fc.constant(good.pathname),
      segment.map((junk) =>
        path.replaceAll(/:\w+/g, () => junk + /(\.\w+)?$/.exec(good.pathname)[0]),
      ),
    ),
    values: spoilt(Object.fromEntries(good.searchParams), query),
    body: method === 'POST' ? junkText : fc.constant(undefined),
  });
  return firstFault(requests, 12, ({ path: to, values, body }) =>
    callerOf(row).client.fetch(
      `${to}?${asQuery(values)}`,
      { method, body, redirect: 'manual' },
      campus.urls.api,
    ),
  );
}

const firstRowOf = (name) =>
  rows.find(({ route, fields }) => route === name || fields.includes(name));

test.each([...ROUTES_BY_NAME])('%s', async (name, route) => {
  const tryRoute = route.kind === 'raw' ? tryRawRoute : tryContractRoute;
  expect(await tryRoute(firstRowOf(name), route.endpoint ?? route)).toBeNull();
});

const MUTATIONS = [...ROOT_FIELDS].filter(([, { operation }]) => operation === 'mutation');

test.each(MUTATIONS)('mutation %s', async (name, { field }) => {
  const row = firstRowOf(name);
  const { client, person } = callerOf(row);
  const [argument] = field.args;
  const call = argument
    ? `($input: ${String(argument.type)}) { ${name}(input: $input)`
    : `{ ${name}`;
  const query = `mutation ${call} ${selectionOf(getNamedType(field.type))} }`;
  const inputs = spoilt(
    row.graphqlInput ?? inputOf(row, person),
    ROUTES_BY_NAME.get(row.route)?.endpoint.input,
  );
  const send = (input) => client.fetch('/graphql', postJson({ query, variables: { input } }));
  expect(await firstFault(inputs, 8, send)).toBeNull();
});
