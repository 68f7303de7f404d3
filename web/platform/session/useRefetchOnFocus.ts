import { useEffect } from 'react';
import { fetchQuery, useRelayEnvironment } from 'react-relay';
import type { GraphQLTaggedNode } from 'relay-runtime';
import { storedTokens } from './tokens.ts';

/** Asks again when a signed-in user comes back to the window, since their roles may have changed. */
export function useRefetchOnFocus(query: GraphQLTaggedNode): void {
  const environment = useRelayEnvironment();
  useEffect(() => {
    // After a failure, what is shown stays. The API checks every action anyway.
    const refetch = (): void => {
      if (storedTokens()) fetchQuery(environment, query, {}).subscribe({ error: () => {} });
    };
    window.addEventListener('focus', refetch);
    return () => window.removeEventListener('focus', refetch);
  }, [environment, query]);
}
