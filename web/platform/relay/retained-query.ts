import { fetchQuery, loadQuery, type PreloadedQuery } from 'react-relay';
import {
  type ConcreteRequest,
  createOperationDescriptor,
  type OperationType,
  type PreloadableConcreteRequest,
  PreloadableQueryRegistry,
} from 'relay-runtime';
import { showMessage } from '../commands/notices.ts';
import { translateProblem } from '../i18n/problems.ts';
import { problemOf } from '../request-error.ts';
import { currentEnvironment } from './environment.ts';

/** How long fetched or preloaded data is used without asking again. */
const FRESH_MS = 30_000;
/** How long data stays after it was last shown. Once stale, it is shown while it is fetched again. */
const KEPT_UNUSED_MS = 5 * 60_000;

/** A loaded query that disposes of itself once nothing has shown it for a while. */
export interface RetainedQuery<Query extends OperationType> {
  queryRef: PreloadedQuery<Query>;
  /** Resolves when there is data to show. */
  ready: Promise<unknown>;
  /** Keeps the data until the returned function is called. */
  hold: () => () => void;
}

/** The query's full form, if the store has all of its data but that is no longer fresh. */
function staleRequest(id: string | null, variables: object): ConcreteRequest | null {
  // A query is registered when its page's code arrives.
  const request = PreloadableQueryRegistry.get(id ?? '');
  if (!request) return null;
  const kept = currentEnvironment().check(createOperationDescriptor(request, variables));
  const isStale = kept.status === 'available' && Date.now() - (kept.fetchTime ?? 0) >= FRESH_MS;
  return isStale ? request : null;
}

export function retainQuery<Query extends OperationType>(
  query: PreloadableConcreteRequest<Query>,
  variables: Query['variables'],
  { waitsForFresh = false } = {},
): RetainedQuery<Query> {
  const environment = currentEnvironment();
  const stale = staleRequest(query.params.id, variables);
  const queryRef = loadQuery<Query>(environment, query, variables, {
    fetchPolicy: stale && waitsForFresh ? 'network-only' : 'store-or-network',
  });
  if (stale && !waitsForFresh) {
    fetchQuery(environment, stale, variables).subscribe({
      error: (error: unknown) => showMessage(translateProblem(problemOf(error))),
    });
  }
  const disposeLater = (): number => window.setTimeout(() => queryRef.dispose(), KEPT_UNUSED_MS);
  let timer = disposeLater();

  return {
    queryRef,
    // There is no source when the store already had the data.
    ready: new Promise((resolve, reject) => {
      if (queryRef.source)
        queryRef.source.subscribe({ complete: () => resolve(null), error: reject });
      else resolve(null);
    }),
    hold() {
      clearTimeout(timer);
      return () => (timer = disposeLater());
    },
  };
}
