import { getRequest, graphql } from 'relay-runtime';
import type { refreshMutation } from '#web/__generated__/refreshMutation.graphql.ts';
import { postOperation } from '../relay/post.ts';
import { RequestError } from '../request-error.ts';
import { claimsOf, storedTokens, storeTokens } from './tokens.ts';

const mutation = graphql`
  mutation refreshMutation($input: AccountRefreshTokenInput!) {
    accountRefreshToken(input: $input) {
      tokens {
        token: newAuthorizationToken
        refreshToken: newRefreshToken
      }
    }
  }
`;

let refreshing: Promise<void> | undefined;

async function replace(staleToken: string): Promise<void> {
  const stored = storedTokens();
  // Another tab may have done it while we waited.
  if (stored?.token !== staleToken) return;
  let tokens = null;
  try {
    const input = { refreshToken: stored.refreshToken };
    const { data } = await postOperation(getRequest(mutation).params, { input }, null);
    tokens = (data as refreshMutation['response']).accountRefreshToken?.tokens ?? null;
  } catch (error) {
    // Only a refusal signs the user out.
    if (!(error instanceof RequestError) || error.isFault) throw error;
  }
  if (storedTokens()?.token === staleToken) storeTokens(tokens, { wasAskedFor: false });
}

/** One refresh is shared by every call that needs it, in this tab and, where locks exist, in all. */
async function refreshOnce(staleToken: string): Promise<void> {
  const run = (): Promise<void> => replace(staleToken);
  await ('locks' in navigator ? navigator.locks.request('refresh', run) : run());
}

function refresh(staleToken: string): Promise<void> {
  return (refreshing ??= refreshOnce(staleToken).finally(() => (refreshing = undefined)));
}

/** Makes a call with a live token, or with none for a visitor. */
export async function withToken<Result>(
  call: (token: string | null) => Promise<Result>,
): Promise<Result> {
  const current = (): string | null => storedTokens()?.token ?? null;
  const stored = current();
  if (stored && (claimsOf(stored).exp ?? 0) * 1000 <= Date.now()) await refresh(stored);

  const token = current();
  try {
    return await call(token);
  } catch (error) {
    // The server's clock may differ from ours, or the sign-in may have been ended elsewhere.
    if (!token || !(error instanceof RequestError) || error.problem.code !== 'UNAUTHENTICATED')
      throw error;
    await refresh(token);
    return call(current());
  }
}
