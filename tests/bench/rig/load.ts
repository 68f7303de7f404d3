import { Agent, request } from 'undici';
import { OPERATIONS } from '#tests/support/screens.ts';

const dispatcher = new Agent({ headersTimeout: 120_000 });

/** Sends a GraphQL request, and gives its HTTP status and its body. */
export async function post(server, token, body) {
  const answer = await request(`${server.url}/graphql`, {
    dispatcher,
    method: 'POST',
    headers: { 'content-type': 'application/json', authorization: `Bearer ${token}` },
    body: JSON.stringify(body),
  });
  return { status: answer.statusCode, ...(await answer.body.json()) };
}

/** Asks as the web client does, by hash, unless the visit has a query of its own. Throws on any error. */
export async function ask(server, { token, operation, hash, query, variables }) {
  const extensions = operation && {
    persistedQuery: { version: 1, sha256Hash: hash ?? OPERATIONS[operation].hash },
  };
  const { data, errors } = await post(server, token, { query, variables, extensions });
  if (errors || !data) throw new Error(`${operation ?? query} failed: ${JSON.stringify(errors)}`);
  return data;
}

/**
 * Calls `work(index)` from some callers at once, for as long as `goesOn(index)` holds, and gives
 * the milliseconds that each call took.
 */
export async function timeWhile(goesOn, callers, work) {
  const times = [];
  let next = 0;
  async function caller() {
    while (goesOn(next)) {
      const began = performance.now();
      await work(next++);
      times.push(performance.now() - began);
    }
  }
  await Promise.all(Array.from({ length: callers }, caller));
  return times;
}

export const timeEach = (count, callers, work) =>
  timeWhile((index) => index < count, callers, work);

/** Times `work` over and over until a promise settles. */
export async function timeDuring(promise, callers, work) {
  let isOver = false;
  const [times] = await Promise.all([
    timeWhile(() => !isOver, callers, work),
    promise.finally(() => (isOver = true)),
  ]);
  return times;
}
