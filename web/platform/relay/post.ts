import type { GraphQLResponseWithData, RequestParameters, Variables } from 'relay-runtime';
import type { Problem } from '#domain/platform/errors.ts';
import { REQUEST_ID_HEADER } from '#domain/platform/request-id.ts';
import { isErrorCode, RequestError } from '../request-error.ts';

interface Answer {
  data?: object | null;
  errors?: { path?: unknown[]; extensions?: { code?: string; details?: Problem[] } }[];
}

export function requestOf(
  { id }: RequestParameters,
  variables: Variables,
  token: string | null,
): { method: string; headers: Record<string, string>; body: string } {
  return {
    method: 'POST',
    headers: {
      'content-type': 'application/json',
      ...(token && { authorization: `Bearer ${token}` }),
    },
    body: JSON.stringify({
      variables,
      extensions: { persistedQuery: { version: 1, sha256Hash: id } },
    }),
  };
}

/** Throws when a root field failed. An error further down only leaves that field null. */
export async function postOperation(
  operation: RequestParameters,
  variables: Variables,
  token: string | null,
): Promise<GraphQLResponseWithData> {
  let answer: Answer;
  let requestId: string | null;
  try {
    const response = await fetch('/graphql', requestOf(operation, variables, token));
    requestId = response.headers.get(REQUEST_ID_HEADER);
    answer = (await response.json()) as Answer;
  } catch {
    throw new RequestError('UNAVAILABLE');
  }

  const fatal = answer.errors?.find(({ path = [] }) => path.length <= 1);
  if (!fatal && answer.data) return answer as GraphQLResponseWithData;
  const { code, details } = fatal?.extensions ?? {};
  if (code === 'PERSISTED_QUERY_NOT_IN_LIST')
    throw new RequestError('CLIENT_OUTDATED', {}, `Retired operation ${operation.id}`);
  const known = isErrorCode(code) ? code : 'BAD_REQUEST';
  // The error screen shows this, so that a user can quote it and an operator find it in the logs.
  const quotable = requestId ? `${known}, request ${requestId}` : known;
  throw new RequestError(known, details?.[0]?.params, quotable);
}
