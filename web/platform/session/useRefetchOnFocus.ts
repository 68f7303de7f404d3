import { useEffect, useState } from 'react';
import { fetchQuery, useRelayEnvironment } from 'react-relay';
import type { GraphQLTaggedNode } from 'relay-runtime';
import { storedTokens } from './tokens.ts';

/**
 * Asks again when a signed-in user comes back to the window, since their roles may have changed.
 * Gives false from a failure until the query is next answered, which a new `loaded` also shows.
 */
export function useRefetchOnFocus(query: GraphQLTaggedNode, loaded: object): boolean {
  const environment = useRelayEnvironment();
  const [failedFor, setFailedFor] = useState<object | null>(null);
  useEffect(() => {
    const refetch = (): void => {
      if (!storedTokens()) return;
      fetchQuery(environment, query, {}).subscribe({
        complete: () => setFailedFor(null),
        error: () => setFailedFor(loaded),
      });
    };
    window.addEventListener('focus', refetch);
    return () => window.removeEventListener('focus', refetch);
  }, [environment, query, loaded]);
  return failedFor !== loaded;
}
