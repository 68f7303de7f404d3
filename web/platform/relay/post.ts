import type { GraphQLResponseWithData, RequestParameters, Variables } from 'relay-runtime';
import { IDEMPOTENCY_HEADER } from '#common/idempotency.ts';
import { REQUEST_ID_HEADER } from '#common/request-id.ts';
import type { Problem } from '#domain/platform/errors.ts';
import { isErrorCode, RequestError, unreadableAnswer } from '../request-error.ts';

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
  intentKey?: string,
): Promise<GraphQLResponseWithData> {
  let answer: Answer;
  let requestId: string | null;
  let status: number | undefined;
  try {
    const response = await fetch('/graphql', {
      method: 'POST',
      headers: {
        'content-type': 'application/json',
        ...bearing(token),
        ...(intentKey && { [IDEMPOTENCY_HEADER]: intentKey }),
      },
      body: JSON.stringify({ variables, extensions: byHash(operation) }),
    });
    status = response.status;
    requestId = response.headers.get(REQUEST_ID_HEADER);
    answer = (await response.json()) as Answer;
  } catch {
    throw unreadableAnswer(status);
  }
  if (status === 413 && !answer.errors) throw unreadableAnswer(status);
  return checked(answer, operation, requestId);
}
