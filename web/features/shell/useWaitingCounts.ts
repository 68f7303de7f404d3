import { useEffect, useState } from 'react';
import { fetchQuery, graphql, useRelayEnvironment } from 'react-relay';
import { useLocation, useRevalidator } from 'react-router';
import type { useWaitingCountsQuery } from '#web/__generated__/useWaitingCountsQuery.graphql.ts';
import { DUTY_PAGES } from '../home/duty-pages.ts';

const query = graphql`
  query useWaitingCountsQuery {
    duties {
      kind
      count
    }
  }
`;

/**
 * How much waits on each page of the dashboard, by its path. No screen waits for it. It is read
 * again after a command, which empties the store, and on a new page once the store's copy is old.
 */
export function useWaitingCounts(): ReadonlyMap<string | undefined, number> {
  const environment = useRelayEnvironment();
  const [{ pathname }, { state }] = [useLocation(), useRevalidator()];
  const [counts, setCounts] = useState(new Map<string | undefined, number>());
  useEffect(() => {
    if (state === 'loading') return undefined;
    const request = fetchQuery<useWaitingCountsQuery>(
      environment,
      query,
      {},
      { fetchPolicy: 'store-or-network' },
    ).subscribe({
      next: ({ duties }) =>
        setCounts(
          new Map(duties?.map(({ kind, count }) => [DUTY_PAGES[kind].split('?')[0], count])),
        ),
      // The pages themselves say what is wrong, and their links work without counts.
      error: () => setCounts(new Map()),
    });
    return () => request.unsubscribe();
  }, [environment, pathname, state]);
  return counts;
}
