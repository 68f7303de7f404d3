import {
  type DocumentNode,
  type ExecutionResult,
  getOperationAST,
  getVariableValues,
  GraphQLError,
  type GraphQLSchema,
  OperationTypeNode,
  parse,
  validate,
  type VariableDefinitionNode,
} from 'graphql';
import { type CompiledQuery, compileQuery, isCompiledQuery } from 'graphql-jit';
import type { GraphQLParams } from 'graphql-yoga';
import type { Context } from '../context.ts';
import { judgeQuery } from '../guards/query-limits.ts';

export interface Shortcut {
  cost: number;
  run(ctx: Context): Promise<ExecutionResult>;
}

interface Prepared {
  document: DocumentNode;
  definitions: readonly VariableDefinitionNode[];
  compiled: CompiledQuery;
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

/** Null unless the text is a valid query. */
function prepare(schema: GraphQLSchema, text: string): Prepared | null {
  const document = parse(text);
  const { operation, variableDefinitions: definitions = [] } = getOperationAST(document) ?? {};
  if (operation !== OperationTypeNode.QUERY || validate(schema, document).length > 0) return null;
  const compiled = compileQuery(schema, document);
  return isCompiledQuery(compiled) ? { document, definitions, compiled } : null;
}

/**
 * A compiled query's error has no cause when a resolver's value broke the schema.
 * It would then pass for a complaint about the request, and be neither logged nor hidden.
 */
function withCause({ message, path, originalError }: GraphQLError): GraphQLError {
  return new GraphQLError(message, { path, originalError: originalError ?? new Error(message) });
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
  const known = new Map<string, Prepared | null>();

  function preparedFor(hash: string): Prepared | null {
    const text = !known.has(hash) && textOf(hash);
    if (text) known.set(hash, prepare(schema, text));
    return known.get(hash) ?? null;
  }

  return (params) => {
    const hash = hashIn(params);
    const prepared = hash && preparedFor(hash);
    if (!prepared) return null;

    const { document, definitions, compiled } = prepared;
    const variables = params.variables ?? {};
    // The compiled query's own check is looser: it takes a list for an object.
    if (getVariableValues(schema, definitions, variables, { maxErrors: 1 }).errors) return null;
    const verdict = judgeQuery({ schema, document, variableValues: variables });
    if (!verdict || verdict.passedLimit) return null;
    return {
      cost: verdict.cost,
      async run(ctx) {
        const { data, errors } = await compiled.query(undefined, ctx, variables);
        return { data, errors: errors?.map(withCause) };
      },
    };
  };
}
