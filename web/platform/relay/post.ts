import type { GraphQLResponseWithData, RequestParameters, Variables } from 'relay-runtime';
import { REQUEST_ID_HEADER } from '#common/request-id.ts';
import type { Problem } from '#domain/platform/errors.ts';
import { isErrorCode, RequestError } from '../request-error.ts';

export interface Answer {
  data?: object | null;
  errors?: readonly GraphQLFailure[];
}

export interface GraphQLFailure {
  path?: readonly unknown[];
  extensions?: { code?: string; details?: Problem[] };
}

export const byHash = ({ id }: RequestParameters): Record<string, unknown> => ({
  persistedQuery: { version: 1, sha256Hash: id },
});

export const bearing = (token: string | null): Record<string, string> =>
  token ? { authorization: `Bearer ${token}` } : {};

export function toRequestError(failure?: GraphQLFailure, requestId?: string | null): RequestError {
  const { code, details } = failure?.extensions ?? {};
  const known = isErrorCode(code) ? code : 'BAD_REQUEST';
  // The error screen shows this, so that a user can quote it and an operator find it in the logs.
  const quotable = requestId ? `${known}, request ${requestId}` : known;
  return new RequestError(known, details?.[0]?.params, quotable);
}

/** Throws when a root field failed. An error further down is thrown where that field is read. */
export function checked(
  answer: Answer,
  { id }: RequestParameters,
  requestId?: string | null,
): GraphQLResponseWithData {
  const fatal = answer.errors?.find(({ path = [] }) => path.length <= 1);
  if (!fatal && answer.data) return answer as GraphQLResponseWithData;
  if (fatal?.extensions?.code === 'PERSISTED_QUERY_NOT_IN_LIST')
    throw new RequestError('CLIENT_OUTDATED', {}, `Retired operation ${id}`);
  throw toRequestError(fatal, requestId);
}

export async function postOperation(
  operation: RequestParameters,
  variables: Variables,
  token: string | null,
): Promise<GraphQLResponseWithData> {
  let answer: Answer;
  let requestId: string | null;
  try {
    const response = await fetch('/graphql', {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...bearing(token) },
      body: JSON.stringify({ variables, extensions: byHash(operation) }),
    });
    requestId = response.headers.get(REQUEST_ID_HEADER);
    answer = (await response.json()) as Answer;
  } catch {
    throw new RequestError('UNAVAILABLE');
  }
  return checked(answer, operation, requestId);
}
