import { getNamedType, isLeafType, isObjectType } from 'graphql';
import { ROUTES } from '#api/features.ts';
import { schema } from '#bff/schema.ts';

const DENIALS = ['UNAUTHENTICATED', 'FORBIDDEN', 'NOT_FOUND'];

/** `Activities/List` for a contract route, and `GET /files/:id` for a raw one. */
export const ROUTES_BY_NAME = new Map(
  ROUTES.map((route) => [
    route.kind === 'raw'
      ? `${route.method} ${route.path}`
      : route.endpoint.path.replace('/api/', ''),
    route,
  ]),
);

export const ROOT_FIELDS = new Map(
  Object.entries({
    query: schema.getQueryType(),
    mutation: schema.getMutationType(),
    subscription: schema.getSubscriptionType(),
  }).flatMap(([operation, type]) =>
    Object.values(type?.getFields() ?? {}).map((field) => [field.name, { operation, field }]),
  ),
);

/** 'allowed', 'denied', or the code of a refusal that the row did not expect. */
function judge({ shows, gives }, answer) {
  const code = /"code":"([A-Z_]+)"/.exec(answer)?.[1];
  if (DENIALS.includes(code)) return 'denied';
  if (code !== gives) return code ?? `succeeded without ${gives}`;
  return shows === undefined || answer.includes(shows) ? 'allowed' : 'denied';
}

export const inputOf = ({ input = {} }, person) =>
  typeof input === 'function' ? input(person) : input;

export async function attemptRest(row, { client, person }, apiUrl) {
  const route = ROUTES_BY_NAME.get(row.route);
  if (route.kind === 'raw') {
    const response = await client.fetch(
      row.url ?? route.path,
      { method: route.method, redirect: 'manual' },
      apiUrl,
    );
    const text = await response.text();
    return judge(row, response.status < 400 ? '' : text);
  }
  const answer = await client
    .call(route.endpoint, inputOf(row, person))
    .catch(({ code = 'NO_ANSWER' }) => ({ code }));
  return judge(row, JSON.stringify(answer));
}

/** The id of an entity, and the whole of any other value, so that every error code comes back. */
export function selectionOf(type) {
  if (isLeafType(type)) return '';
  const fields = type.getFields();
  if (fields.id && (!isObjectType(type) || type.getInterfaces().length > 0)) return '{ id }';
  const wanted = fields.nodes
    ? [fields.nodes]
    : Object.values(fields).filter(({ args }) => args.length === 0);
  return `{ ${wanted.map(({ name, type: inner }) => `${name} ${selectionOf(getNamedType(inner))}`).join(' ')} }`;
}

export async function attemptGraphql(row, { client, person }, name) {
  const { operation, field } = ROOT_FIELDS.get(name);
  if (operation === 'subscription') {
    const events = client.subscribe(
      `subscription { ${name} ${selectionOf(getNamedType(field.type))} }`,
    );
    const { value } = await events.next();
    await events.return();
    return judge(row, JSON.stringify(value));
  }
  const input = row.graphqlInput ?? inputOf(row, person);
  const values = { ...input, input, filter: input, id: row.shows, ids: [row.shows], first: 100 };
  const args = field.args.filter((arg) => values[arg.name] !== undefined);
  const list = (write) => (args.length > 0 ? `(${args.map(write).join()})` : '');
  const answer = await client.graphql(
    `${operation} ${list((arg) => `$${arg.name}: ${String(arg.type)}`)} { ${name} ${list((arg) => `${arg.name}: $${arg.name}`)} ${selectionOf(getNamedType(field.type))} }`,
    Object.fromEntries(args.map((arg) => [arg.name, values[arg.name]])),
  );
  const [error] = answer.errors ?? [];
  return error && !error.extensions?.code ? error.message : judge(row, JSON.stringify(answer));
}
