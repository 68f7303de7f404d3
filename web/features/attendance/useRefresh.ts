import { useEffect, useEffectEvent, useState } from 'react';
import { fetchQuery, type GraphQLTaggedNode, useRelayEnvironment } from 'react-relay';

const EVERY_MS = 10_000;

/**
 * Keeps a screen's query up to date with what others do. Unlike loading the route again, a failure
 * leaves the screen as it is, which a door on a poor connection needs.
 */
export function useRefresh(
  query: GraphQLTaggedNode,
  variables: object,
): { refresh: () => Promise<void>; isBehind: boolean } {
  const environment = useRelayEnvironment();
  const [isBehind, setIsBehind] = useState(false);
  const refresh = (): Promise<void> =>
    fetchQuery(environment, query, variables)
      .toPromise()
      .then(
        () => setIsBehind(false),
        () => setIsBehind(true),
      );
  const tick = useEffectEvent(() => document.hidden || void refresh());
  useEffect(() => {
    const timer = setInterval(() => tick(), EVERY_MS);
    return () => clearInterval(timer);
  }, []);
  return { refresh, isBehind };
}
