import { readFileSync, statSync } from 'node:fs';
import { usePersistedOperations } from '@graphql-yoga/plugin-persisted-operations';
import type { Plugin } from 'graphql-yoga';

/** Looks up the web client's operations by hash. The file is read again if a miss finds it changed. */
export function persistedQueries(file: string): (hash: string) => string | null {
  let queries = new Map<string, string>();
  let readAt: number | undefined;

  return (hash) => {
    if (!queries.has(hash)) {
      const changedAt = statSync(file, { throwIfNoEntry: false })?.mtimeMs;
      if (changedAt !== undefined && changedAt !== readAt) {
        queries = new Map(
          Object.entries(JSON.parse(readFileSync(file, 'utf8')) as Record<string, string>),
        );
        readAt = changedAt;
      }
    }
    return queries.get(hash) ?? null;
  };
}

/** Only for requests that name one: the plugin would answer any malformed request as "not found". */
export function persistedOperations(file: string): Plugin {
  const plugin = usePersistedOperations({
    allowArbitraryOperations: true,
    getPersistedOperation: persistedQueries(file),
  });
  return {
    onParams: (request) =>
      request.params.extensions?.persistedQuery ? plugin.onParams?.(request) : undefined,
  };
}
