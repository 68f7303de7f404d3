import { execute, parse } from 'graphql';
import { pino } from 'pino';
import { connectUpstream } from '#bff/platform/upstream/client.ts';
import { schema } from '#bff/schema.ts';
import { OPERATIONS, SCREEN_NAMES, screenOf } from './screens.ts';

export const MOST = { calls: 6, depth: 3 };

/**
 * Interprets a query over the real API, and counts its reads and the HTTP calls that carry them. A
 * call lies one deeper than the deepest that had been answered when it was sent.
 */
async function trace(upstream, token, { operation, variables }) {
  const counts = { reads: 0, calls: 0, depth: 0 };
  let answeredDepth = 0;
  upstream.pool.request = async function (request) {
    const depth = answeredDepth + 1;
    Object.assign(counts, { calls: counts.calls + 1, depth: Math.max(counts.depth, depth) });
    const answer = await Object.getPrototypeOf(this).request.call(this, request);
    answeredDepth = Math.max(answeredDepth, depth);
    return answer;
  };
  const call = upstream.callerFor({ authorization: `Bearer ${token}` });
  const api = (endpoint, input) => {
    counts.reads += 1;
    return call(endpoint, input);
  };
  const result = await execute({
    schema,
    document: parse(OPERATIONS[operation].text),
    variableValues: variables,
    contextValue: { api, hasToken: true, isService: false, cache: new Map() },
  });
  return { ...counts, token, result };
}

/** Each screen with its visits, and the most that any viewer causes. Some viewer must be able to open it. */
export async function traceScreens({ apiUrl, signIn }, sample) {
  const upstream = connectUpstream({ apiUrl, apiTimeoutMs: 600_000 }, pino({ level: 'silent' }));
  const tokens = await Promise.all(Object.values(sample.viewers).map(signIn));

  const screens = [];
  for (const name of SCREEN_NAMES) {
    const [request, visits] = [screenOf(name, sample), []];
    for (const token of tokens) visits.push(await trace(upstream, token, request));
    if (visits.every(({ result }) => result.errors))
      throw new Error(`${name}: ${visits.at(-1).result.errors[0]}`);
    const most = (count) => Math.max(...visits.map((visit) => visit[count]));
    screens.push({
      name,
      request,
      visits,
      reads: most('reads'),
      calls: most('calls'),
      depth: most('depth'),
    });
  }
  await upstream.close();
  return screens;
}
