import { useSyncExternalStore } from 'react';

const never = (): (() => void) => () => {};

/** A value that only the browser knows. A page that the server drew shows the other one until it is hydrated. */
export function useInBrowser<Value>(read: () => Value, onServer: Value): Value {
  return useSyncExternalStore(never, read, () => onServer);
}
