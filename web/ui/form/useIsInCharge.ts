import { useEffect, useId, useSyncExternalStore } from 'react';

let claimants: readonly string[] = [];
const listeners = new Set<() => void>();

function publish(next: readonly string[]): void {
  claimants = next;
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

const newest = (): string | undefined => claimants.at(-1);

/** The router takes one blocker at a time, so of the forms that want it, the latest has it. */
export function useIsInCharge(wantsIt: boolean): boolean {
  const id = useId();
  useEffect(() => {
    if (!wantsIt) return undefined;
    publish([...claimants, id]);
    return () => publish(claimants.filter((each) => each !== id));
  }, [id, wantsIt]);
  return useSyncExternalStore(subscribe, newest, newest) === id && wantsIt;
}
