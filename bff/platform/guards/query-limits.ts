import {
  type DocumentNode,
  type ExecutionArgs,
  getOperationAST,
  getVariableValues,
  GraphQLError,
  type ParseOptions,
  type Source,
} from 'graphql';
import type { Plugin } from 'graphql-yoga';
import { problem, Refusal } from '#domain/platform/errors.ts';
import { toGraphQLError } from '../http/graphql-errors.ts';
import { measure, type Measures, sizeVariablesOf } from './measure.ts';

export const QUERY_LIMITS = { tokens: 2_000, depth: 12, aliases: 30, cost: 25_000 };

const LONGEST_KEY = 200;

function tooComplex(limit: keyof typeof QUERY_LIMITS): GraphQLError {
  return toGraphQLError(
    new Refusal(problem('QUERY_TOO_COMPLEX', null, { limit, max: QUERY_LIMITS[limit] })),
    undefined,
    400,
  );
}

/** Null when the request is faulty in a way that running it will report, before any resolver. */
function measureRequest({
  schema,
  document,
  operationName,
  variableValues,
}: ExecutionArgs): Measures | null {
  const operation = getOperationAST(document, operationName);
  const variables =
    operation &&
    getVariableValues(schema, operation.variableDefinitions ?? [], variableValues ?? {}, {
      maxErrors: 1,
    }).coerced;
  return variables ? measure(schema, document, operation, variables) : null;
}

const lastMeasured = new WeakMap<
  DocumentNode,
  { names: string[]; key?: string; measures?: Measures }
>();

/** A document mostly comes again with the same sizes, and then measures the same. */
function measureAgain(args: ExecutionArgs): Measures | null {
  const { document, operationName, variableValues } = args;
  const last = lastMeasured.get(document) ?? { names: sizeVariablesOf(document) };
  // Wrapped, so that an omitted variable differs from a null one.
  const key = JSON.stringify([
    operationName,
    last.names.map((name) => ({ is: variableValues?.[name] })),
  ]);
  if (last.measures && last.key === key) return last.measures;
  const measures = measureRequest(args);
  if (measures && key.length < LONGEST_KEY)
    lastMeasured.set(document, { names: last.names, key, measures });
  return measures;
}

/** What a query costs, and the first limit that it passes. Null when it cannot be measured. */
export function judgeQuery(
  args: ExecutionArgs,
): { cost: number; passedLimit?: keyof Measures } | null {
  const measures = measureAgain(args);
  if (!measures) return null;
  const passedLimit = (['depth', 'aliases', 'cost'] as const).find(
    (limit) => measures[limit] > QUERY_LIMITS[limit],
  );
  return { cost: measures.cost, passedLimit };
}

/** Refuses a query that is too large, before any upstream call. `charge` hears the cost of the others. */
export function queryLimits<Context extends object>(
  charge: (context: Context, cost: number) => void,
): Plugin<Context> {
  function check({ args }: { args: ExecutionArgs }): void {
    const verdict = judgeQuery(args);
    if (!verdict) return;
    if (verdict.passedLimit) throw tooComplex(verdict.passedLimit);
    charge(args.contextValue as Context, verdict.cost);
  }

  return {
    // Validation takes time in the square of a query's length, so that is limited before it.
    onParse({ parseFn, setParseFn }) {
      setParseFn((source: string | Source, options?: ParseOptions) => {
        try {
          return parseFn(source, { ...options, maxTokens: QUERY_LIMITS.tokens });
        } catch (error) {
          throw error instanceof GraphQLError && error.message.includes('Parsing aborted')
            ? tooComplex('tokens')
            : error;
        }
      });
    },
    onExecute: check,
    onSubscribe: check,
  };
}
