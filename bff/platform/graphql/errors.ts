import { GraphQLError, Kind } from 'graphql';
import type { Logger } from 'pino';
import { describeProblem, Refusal } from '#domain/platform/errors.ts';

export function toGraphQLError(
  { code, message, problems }: Refusal,
  at?: GraphQLError,
  httpStatus?: number,
): GraphQLError {
  const details = problems.map((each) => ({ ...each, message: describeProblem(each) }));
  const http =
    code === 'RATE_LIMITED'
      ? { http: { status: 429, headers: { 'retry-after': String(problems[0]?.params.seconds) } } }
      : httpStatus && { http: { status: httpStatus } };
  return new GraphQLError(message, {
    nodes: at?.nodes,
    path: at?.path,
    extensions: { code, details, ...http },
  });
}

/** GraphQL gives no code to its complaint about a variable's value, and points at the variable. */
function withVariableCode(error: GraphQLError): GraphQLError {
  const [node] = error.nodes ?? [];
  if (node?.kind !== Kind.VARIABLE_DEFINITION || error.extensions.code) return error;
  return new GraphQLError(error.message, {
    nodes: error.nodes,
    extensions: {
      ...error.extensions,
      code: 'VARIABLE_INVALID',
      variable: node.variable.name.value,
    },
  });
}

/** Refusals and GraphQL's own complaints reach the caller. Any other error is logged and hidden. */
export function maskError(error: unknown, log: Logger): Error {
  const at = error instanceof GraphQLError ? error : undefined;
  let cause = error;
  while (cause instanceof GraphQLError && cause.originalError) cause = cause.originalError;

  if (cause instanceof Refusal) return toGraphQLError(cause, at);
  // A compiled query gives no cause when a resolver's value breaks the schema.
  const isBrokenValue = at?.path !== undefined && cause === at;
  if (at && cause instanceof GraphQLError && !isBrokenValue) return withVariableCode(at);
  log.error({ err: cause }, 'graphql failed');
  return toGraphQLError(new Refusal('INTERNAL'), at, at?.path ? undefined : 500);
}
