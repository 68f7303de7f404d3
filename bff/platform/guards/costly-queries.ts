import type { Plugin } from 'graphql-yoga';
import { callerQueues } from '#common/server/caller-queues.ts';
import { problem, Refusal } from '#domain/platform/errors.ts';
import type { BffConfig } from '../config.ts';
import { toGraphQLError } from '../graphql/errors.ts';
import type { Caller } from '../graphql/request-context.ts';
import { callerNamer } from './caller.ts';

const COSTLY = 10_000;
const MOST_WAITING = 200;

const TOO_MANY = problem('RATE_LIMITED', null, {
  limit: 'costly queries at once',
  max: MOST_WAITING,
  seconds: 60,
  minutes: 1,
});

/** Runs each caller's costly queries one after another. `note` must hear a cost before `plugin` runs. */
export function costlyQueries(config: BffConfig): {
  note: (caller: Caller, cost: number) => void;
  plugin: Plugin;
} {
  const callerOf = callerNamer(config);
  const inTurn = callerQueues(MOST_WAITING, () =>
    toGraphQLError(new Refusal(TOO_MANY), undefined, 429),
  );
  const callers = new WeakMap<object, string>();
  return {
    note(caller, cost) {
      if (cost >= COSTLY && 'req' in caller) callers.set(caller, callerOf(caller.req));
    },
    plugin: {
      onExecute({ args, executeFn, setExecuteFn }) {
        const caller = callers.get(args.contextValue);
        if (caller) setExecuteFn((given) => inTurn(caller, async () => executeFn(given)));
      },
    },
  };
}
