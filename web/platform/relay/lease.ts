import { loadQuery, type PreloadedQuery } from 'react-relay';
import type { OperationType, PreloadableConcreteRequest } from 'relay-runtime';
import { currentEnvironment } from './environment.ts';

const KEPT_UNUSED_MS = 5 * 60_000;

/** A loaded query that disposes of itself once nothing has shown it for a while. */
export interface Lease<Query extends OperationType> {
  queryRef: PreloadedQuery<Query>;
  /** Resolves when the data has arrived. */
  ready: Promise<unknown>;
  /** Keeps the data until the returned function is called. */
  hold: () => () => void;
}

export function leaseQuery<Query extends OperationType>(
  query: PreloadableConcreteRequest<Query>,
  variables: Query['variables'],
): Lease<Query> {
  const queryRef = loadQuery<Query>(currentEnvironment(), query, variables);
  const disposeLater = (): number => window.setTimeout(() => queryRef.dispose(), KEPT_UNUSED_MS);
  let timer = disposeLater();

  return {
    queryRef,
    // There is no source when the store already had fresh data.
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
