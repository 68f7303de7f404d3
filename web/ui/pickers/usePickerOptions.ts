import { useEffect, useEffectEvent, useState } from 'react';
import {
  fetchQuery,
  useLazyLoadQuery,
  usePaginationFragment,
  useRelayEnvironment,
} from 'react-relay';
import type { Problem } from '#domain/platform/errors.ts';
import { LIMITS } from '#domain/platform/limits.ts';
import { problemOf } from '#web/platform/request-error.ts';
import type { Pickable, PickerSource } from './source.ts';

const PAUSE_MS = 250;
const PAGE_SIZE = 20;

interface Options {
  readonly options?: { readonly edges: readonly { readonly node: Pickable }[] } | null;
}

type Key = { ' $data'?: Options; ' $fragmentSpreads': unknown };
type Query = { variables: { isOpen: boolean; filter?: object }; response: Key };

interface PickerOptions {
  /** Null until the answer for what is typed is in. */
  options: readonly Pickable[] | null;
  problem?: Problem;
  /** Absent at the end of the list. */
  loadMore?: () => void;
}

/** What matches the typed text. Nothing is fetched until `isOpen`, and nothing here suspends. */
export function usePickerOptions(
  source: PickerSource,
  typed: string,
  isOpen: boolean,
): PickerOptions {
  const environment = useRelayEnvironment();
  const root = useLazyLoadQuery<Query>(
    source.query,
    { isOpen: false },
    { fetchPolicy: 'store-only' },
  );
  const { data, refetch, hasNext, loadNext } = usePaginationFragment<Query, Key>(
    source.fragment,
    root,
  );
  const pattern = typed.trim().slice(0, LIMITS.searchPattern);
  const [answered, setAnswered] = useState<{ pattern: string; problem?: Problem }>();

  const search = useEffectEvent(() => {
    const variables = { isOpen: true, filter: source.filterFor(pattern) };
    return fetchQuery<Query>(environment, source.query, variables).subscribe({
      complete() {
        refetch(variables, { fetchPolicy: 'store-only' });
        setAnswered({ pattern });
      },
      error: (error: unknown) => setAnswered({ pattern, problem: problemOf(error) }),
    });
  });
  useEffect(() => {
    if (!isOpen) return undefined;
    let request: { unsubscribe: () => void } | undefined;
    const timer = setTimeout(() => (request = search()), pattern ? PAUSE_MS : 0);
    return () => {
      clearTimeout(timer);
      request?.unsubscribe();
    };
  }, [isOpen, pattern]);

  if (answered?.pattern !== pattern) return { options: null };
  if (answered.problem) return { options: [], problem: answered.problem };
  const loadMore = (): void =>
    void loadNext(PAGE_SIZE, {
      onComplete: (error) => error && setAnswered({ pattern, problem: problemOf(error) }),
    });
  return {
    options: data.options?.edges.map(({ node }) => node) ?? [],
    loadMore: hasNext ? loadMore : undefined,
  };
}
