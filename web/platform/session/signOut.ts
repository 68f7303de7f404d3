import { getRequest, graphql } from 'relay-runtime';
import { postOperation } from '../relay/post.ts';
import { withRetries } from '../relay/retry.ts';
import { storedTokens, storeTokens } from './tokens.ts';

const mutation = graphql`
  mutation signOutMutation($input: AccountLogoutInput!) {
    accountLogout(input: $input) {
      userErrors {
        code
      }
    }
  }
`;

/** This browser forgets the sign-in at once, even when the server cannot be told. */
export function signOut(): void {
  const input = { refreshToken: storedTokens()?.refreshToken };
  storeTokens(null);
  withRetries(() => postOperation(getRequest(mutation).params, { input }, null)).catch(() => {});
}
