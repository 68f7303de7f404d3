import { readFileSync, statSync } from 'node:fs';
import { useGraphQlJit } from '@envelop/graphql-jit';
import { usePersistedOperations } from '@graphql-yoga/plugin-persisted-operations';
import { type ExecutionArgs, getOperationAST, OperationTypeNode } from 'graphql';
import type { Plugin, YogaInitialContext } from 'graphql-yoga';
import { checkedVariables } from './variables.ts';

type TextOf = (hash: string) => string | null;

/** Looks up the web client's operations by hash. The file is read again if a miss finds it changed. */
function textsIn(file: string): TextOf {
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
function lookUpByHash(textOf: TextOf): Plugin {
  const plugin = usePersistedOperations({
    allowArbitraryOperations: true,
    getPersistedOperation: textOf,
  });
  return {
    onParams: (request) =>
      request.params.extensions?.persistedQuery ? plugin.onParams?.(request) : undefined,
  };
}

/** Compiling costs as much as many runs and anyone can send new texts, so only our queries are compiled. */
function compileOwnQueries(textOf: TextOf): Plugin {
  function enableIf(args: ExecutionArgs): boolean {
    const { query, extensions } = (args.contextValue as YogaInitialContext).params;
    const { sha256Hash } = (extensions?.persistedQuery ?? {}) as { sha256Hash?: unknown };
    return (
      typeof sha256Hash === 'string' &&
      textOf(sha256Hash) === query &&
      getOperationAST(args.document, args.operationName)?.operation === OperationTypeNode.QUERY &&
      // A compiled query's own check is looser: it takes a list for an object.
      checkedVariables(args) !== undefined
    );
  }
  return useGraphQlJit({}, { enableIf, cache: new Map() }) as unknown as Plugin;
}

export function persistedQueryPlugins(file: string): Plugin[] {
  const textOf = textsIn(file);
  return [lookUpByHash(textOf), compileOwnQueries(textOf)];
}
