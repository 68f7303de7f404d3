import { useSyncExternalStore } from 'react';

let waiting: ((isProved: boolean) => void)[] = [];
const listeners = new Set<() => void>();

const isAsking = (): boolean => waiting.length > 0;

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function setWaiting(next: typeof waiting): void {
  waiting = next;
  for (const listener of listeners) listener();
}

/** Has the shell ask for the user's second factor, and resolves to whether they showed it. */
export function askForProof(): Promise<boolean> {
  return new Promise((resolve) => setWaiting([...waiting, resolve]));
}

export function answerProof(isProved: boolean): void {
  for (const resolve of waiting) resolve(isProved);
  setWaiting([]);
}

export function useIsAskingForProof(): boolean {
  return useSyncExternalStore(subscribe, isAsking, isAsking);
}
