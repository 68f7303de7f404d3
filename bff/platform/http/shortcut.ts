import {
  type DocumentNode,
  type ExecutionResult,
  getOperationAST,
  type GraphQLSchema,
  OperationTypeNode,
  parse,
  validate,
} from 'graphql';
import { type CompiledQuery, compileQuery, isCompiledQuery } from 'graphql-jit';
import type { GraphQLParams } from 'graphql-yoga';
import type { Context } from '../context.ts';
import { judgeQuery } from '../guards/query-limits.ts';

export interface Shortcut {
  cost: number;
  /** Null when the variables were refused, before any resolver ran. */
  run(ctx: Context): Promise<ExecutionResult | null>;
}

function hashIn({ query, operationName, variables, extensions }: GraphQLParams): string | null {
  const { version, sha256Hash } = (extensions?.persistedQuery ?? {}) as Record<string, unknown>;
  const isPlain =
    query === undefined &&
    operationName === undefined &&
    version === 1 &&
    typeof (variables ?? {}) === 'object' &&
    !Array.isArray(variables);
  return isPlain && typeof sha256Hash === 'string' ? sha256Hash : null;
}

/**
 * Runs the web client's queries as functions, each compiled on its first use, without Yoga's work
 * for each request. Other documents are interpreted: compiling costs as much as many runs, and
 * anyone can send new ones. A request that is faulty in any way gets no shortcut, so that Yoga
 * alone words the refusals.
 */
export function shortcutFinder(
  schema: GraphQLSchema,
  textOf: (hash: string) => string | null,
): (params: GraphQLParams) => Shortcut | null {
  const known = new Map<string, { document: DocumentNode; compiled: CompiledQuery } | null>();

  function compile(hash: string): void {
    const text = textOf(hash);
    if (!text) return;
    const document = parse(text);
    const compiled =
      getOperationAST(document)?.operation === OperationTypeNode.QUERY &&
      validate(schema, document).length === 0 &&
      compileQuery(schema, document);
    known.set(hash, compiled && isCompiledQuery(compiled) ? { document, compiled } : null);
  }

  return (params) => {
    const hash = hashIn(params);
    if (hash === null) return null;
    if (!known.has(hash)) compile(hash);
    const { document, compiled } = known.get(hash) ?? {};
    if (!document || !compiled) return null;

    const { variables } = params;
    const verdict = judgeQuery({ schema, document, variableValues: variables });
    if (!verdict || verdict.passedLimit) return null;
    return {
      cost: verdict.cost,
      async run(ctx) {
        const result = await compiled.query(undefined, ctx, variables);
        return 'data' in result ? result : null;
      },
    };
  };
}
