import type { ExecutionResult } from 'graphql';
import { isAsyncIterable, type Plugin } from 'graphql-yoga';
import { Counter, type Registry } from 'prom-client';
import { ERRORS, isErrorCode } from '#domain/platform/errors.ts';

/** An operation that fails is still answered with 200, so the requests' statuses do not show it. */
export function errorCount(metrics: Registry): Plugin {
  const failures = new Counter({
    name: 'campus_graphql_errors_total',
    help: 'Operations that had a top-level error, once for each code. "fault" says whether it was ours.',
    labelNames: ['code', 'fault'],
    registers: [metrics],
  });
  // A series that first appears at 1 shows no increase.
  for (const [code, [status]] of Object.entries(ERRORS))
    if (status >= 500) failures.inc({ code, fault: 'true' }, 0);

  return {
    onResultProcess({ result }) {
      if (isAsyncIterable(result)) return;
      const errors = ([result].flat() as ExecutionResult[]).flatMap((each) => each.errors ?? []);
      const codes = errors.map(({ extensions: { code } }) =>
        isErrorCode(code) ? code : 'BAD_REQUEST',
      );
      for (const code of new Set(codes))
        failures.inc({ code, fault: String(ERRORS[code][0] >= 500) });
    },
  };
}
