import { type DocumentNode, type ExecutionArgs, getOperationAST, OperationTypeNode } from 'graphql';
import { type CompiledQuery, compileQuery, isCompiledQuery } from 'graphql-jit';
import type { Plugin } from 'graphql-yoga';

/**
 * Turns each of the web client's queries into a function, the first time that it runs. Other
 * documents are interpreted: compiling costs as much as many runs, and anyone can send new ones.
 */
export function compiledQueries(isPersisted: (context: object) => boolean): Plugin {
  const compiled = new WeakMap<DocumentNode, CompiledQuery | null>();

  function compiledOf({ schema, document }: ExecutionArgs): CompiledQuery | null {
    const known = compiled.get(document);
    if (known !== undefined) return known;
    const isQuery = getOperationAST(document)?.operation === OperationTypeNode.QUERY;
    const result = isQuery ? compileQuery(schema, document) : null;
    const query = result && isCompiledQuery(result) ? result : null;
    compiled.set(document, query);
    return query;
  }

  return {
    onExecute({ args, executeFn, setExecuteFn }) {
      if (args.operationName || !isPersisted(args.contextValue)) return;
      const { query } = compiledOf(args) ?? {};
      if (!query) return;
      setExecuteFn(async (given: ExecutionArgs) => {
        const result = await query(undefined, given.contextValue, given.variableValues);
        // Without data, the variables were refused before any resolver ran. Yoga says how, with a status.
        return 'data' in result ? result : executeFn(given);
      });
    },
  };
}
