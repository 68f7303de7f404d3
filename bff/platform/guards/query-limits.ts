import { maxAliasesPlugin } from '@escape.tech/graphql-armor-max-aliases';
import { maxDepthPlugin } from '@escape.tech/graphql-armor-max-depth';
import { maxTokensPlugin } from '@escape.tech/graphql-armor-max-tokens';
import { type ExecutionArgs, getOperationAST } from 'graphql';
import type { Plugin } from 'graphql-yoga';
import { problem, Refusal } from '#domain/platform/errors.ts';
import { toGraphQLError } from '../graphql/errors.ts';
import { checkedVariables } from '../graphql/variables.ts';
import { costOf } from './cost.ts';

/** The depth leaves room for `__type` with the standard chain of `ofType`. */
export const QUERY_LIMITS = { tokens: 2_000, depth: 15, aliases: 30, cost: 25_000 };

type Limit = keyof typeof QUERY_LIMITS;

function refuse(limit: Limit): never {
  const reason = problem('QUERY_TOO_COMPLEX', null, { limit, max: QUERY_LIMITS[limit] });
  throw toGraphQLError(new Refusal(reason), undefined, 400);
}

/** Armor does the counting, and the refusal has our own code. */
function armorOptions(limit: Limit): { n: number; onReject: (() => never)[] } {
  return { n: QUERY_LIMITS[limit], onReject: [() => refuse(limit)] };
}

/** Refuse a query that is too large, before any upstream call. `charge` hears the cost of the others. */
export function queryLimits<Context>(charge: (context: Context, cost: number) => void): Plugin[] {
  function checkCost({ args }: { args: ExecutionArgs }): void {
    const operation = getOperationAST(args.document, args.operationName);
    const variables = checkedVariables(args);
    if (!operation || !variables) return;
    const cost = costOf(args.schema, args.document, operation, variables);
    if (cost > QUERY_LIMITS.cost) refuse('cost');
    charge(args.contextValue as Context, cost);
  }

  return [
    maxTokensPlugin(armorOptions('tokens')),
    maxDepthPlugin({ ...armorOptions('depth'), flattenFragments: true }),
    maxAliasesPlugin({ ...armorOptions('aliases'), allowList: [] }),
    { onExecute: checkCost, onSubscribe: checkCost },
  ];
}
