import { setImmediate as untilIdle } from 'node:timers/promises';
import { execute, parse } from 'graphql';
import { pino } from 'pino';
import { connectUpstream } from '#bff/platform/upstream/client.ts';
import { schema } from '#bff/schema.ts';
import { OPERATIONS, SCREEN_NAMES, screenOf } from './screens.ts';

export const MOST = { calls: 6, depth: 3 };

/**
 * Runs a query over the real API, handing it one answer at a time, in the order that it asked. So
 * each call's depth is known, and no count depends on which answer happens to come first.
 */
async function trace(call, { operation, variables }) {
  const calls = [];
  let depth = 0;
  const api = (endpoint, input) =>
    new Promise((resolve) =>
      calls.push({
        path: endpoint.path,
        depth: depth + 1,
        resolve,
        send: () => call(endpoint, input),
      }),
    );
  const running = execute({
    schema,
    document: parse(OPERATIONS[operation].text),
    variableValues: variables,
    contextValue: { api, hasToken: true, isService: false, cache: new Map() },
  });

  await untilIdle();
  for (const each of calls) {
    const answer = each.send();
    await Promise.allSettled([answer]);
    depth = each.depth;
    each.resolve(answer);
    await untilIdle();
  }
  return { errors: (await running).errors, calls };
}

/** Each screen's calls, for the viewer who causes the most. Some viewer must be able to open it. */
export async function traceScreens({ apiUrl, signIn }, sample) {
  const upstream = connectUpstream({ apiUrl, apiTimeoutMs: 600_000 }, pino({ level: 'silent' }));
  const callers = [];
  for (const id of Object.values(sample.viewers))
    callers.push(upstream.callerFor({ authorization: `Bearer ${await signIn(id)}` }));

  const screens = [];
  for (const name of SCREEN_NAMES) {
    const traces = await Promise.all(callers.map((call) => trace(call, screenOf(name, sample))));
    if (traces.every(({ errors }) => errors))
      throw new Error(`${name}: ${traces.at(-1).errors[0]}`);
    const [{ calls }] = traces.toSorted((one, other) => other.calls.length - one.calls.length);
    screens.push({
      name,
      paths: calls.map(({ path }) => path),
      depth: Math.max(0, ...traces.flatMap((each) => each.calls.map(({ depth }) => depth))),
    });
  }
  await upstream.pool.close();
  return screens;
}
