import { useEffect, useReducer } from 'react';
import { fetchQuery, graphql, useRelayEnvironment } from 'react-relay';
import type { IEnvironment } from 'relay-runtime';
import { LIMITS } from '#domain/platform/limits.ts';
import type { useNamesQuery } from '#web/__generated__/useNamesQuery.graphql.ts';
import { showMessage } from '#web/platform/commands/notices.ts';
import { translateProblem } from '#web/platform/i18n/problems.ts';
/* oxlint-disable relay/unused-fields -- `nameOf` reads them. */
import { problemOf } from '#web/platform/request-error.ts';
import { nameOf, type Pickable } from './source.ts';

const query = graphql`
  query useNamesQuery($ids: [ID!]!) {
    nodes(ids: $ids) {
      id
      ... on Activity {
        name: title
      }
      ... on Community {
        name
      }
      ... on Institution {
        name
      }
      ... on User {
        name
        surname
      }
    }
  }
`;

/** Each sign-in has its own environment, and so forgets the names that the last one saw. */
const known = new WeakMap<IEnvironment, Map<string, string>>();

export function rememberNames(environment: IEnvironment, items: readonly Pickable[]): void {
  const names = known.get(environment) ?? new Map<string, string>();
  known.set(environment, names);
  for (const item of items) names.set(item.id, nameOf(item));
}

/** Names the ids in a filter or a form, which no picker need have loaded. A hidden item stays `…`. */
export function useNames(ids: readonly string[]): (id: string) => string {
  const environment = useRelayEnvironment();
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const missing = ids
    .filter((id) => !known.get(environment)?.has(id))
    .slice(0, LIMITS.batchSize)
    .join();

  useEffect(() => {
    if (!missing) return undefined;
    const request = fetchQuery<useNamesQuery>(environment, query, {
      ids: missing.split(','),
    }).subscribe({
      next({ nodes }) {
        const named = nodes.filter((node) => node?.name !== undefined) as Pickable[];
        rememberNames(environment, named);
        redraw();
      },
      error: (error: unknown) => showMessage(translateProblem(problemOf(error))),
    });
    return () => request.unsubscribe();
  }, [environment, missing]);

  return (id) => known.get(environment)?.get(id) ?? '…';
}
