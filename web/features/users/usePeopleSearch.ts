import { useEffect, useState } from 'react';
import { fetchQuery, graphql, useRelayEnvironment } from 'react-relay';
import type { Problem } from '#domain/platform/errors.ts';
import type { usePeopleSearchQuery } from '#web/__generated__/usePeopleSearchQuery.graphql.ts';
import { problemOf } from '#web/platform/request-error.ts';

const PAUSE_MS = 250;

const query = graphql`
  query usePeopleSearchQuery($namePattern: String!) {
    users(first: 10, filter: { namePattern: $namePattern }) @required(action: THROW) {
      nodes {
        id
        name
        surname
        institution {
          name
        }
      }
    }
  }
`;

export interface Candidate {
  id: string;
  name: string;
  surname: string;
  institution?: { name: string } | null;
}

interface Answer {
  people: readonly Candidate[];
  problem?: Problem;
}

/** Looks a name up in the directory after a pause in typing. Null until the answer is in. */
export function usePeopleSearch(namePattern: string): Answer | null {
  const environment = useRelayEnvironment();
  const [last, setLast] = useState<Answer & { namePattern: string }>();

  useEffect(() => {
    let request: { unsubscribe: () => void } | undefined;
    const search = (): void => {
      request = fetchQuery<usePeopleSearchQuery>(environment, query, { namePattern }).subscribe({
        next: ({ users }) =>
          setLast({
            namePattern,
            people: users.nodes.map(({ id, name, surname, institution }) => ({
              id,
              name,
              surname,
              institution,
            })),
          }),
        error: (error: unknown) => setLast({ namePattern, people: [], problem: problemOf(error) }),
      });
    };
    const timer = namePattern === '' ? undefined : setTimeout(search, PAUSE_MS);
    return () => {
      clearTimeout(timer);
      request?.unsubscribe();
    };
  }, [environment, namePattern]);

  if (namePattern === '') return { people: [] };
  return last?.namePattern === namePattern ? last : null;
}
