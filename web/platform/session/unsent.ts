import { sessionStore } from '../storage.ts';

// What has not been sent is kept for this tab and one person, so the next at the computer is shown none of it.
const KEY = 'unsent';

function allOf(owner: string | undefined): Record<string, unknown> {
  const stored = JSON.parse(sessionStore.getItem(KEY) ?? '{}') as {
    owner?: string;
    byName?: Record<string, unknown>;
  };
  return (stored.owner === owner && stored.byName) || {};
}

export function findUnsent(owner: string | undefined, name: string): unknown {
  return allOf(owner)[name];
}

/** `undefined` drops it. Nothing is kept for a visitor. */
export function keepUnsent(owner: string | undefined, name: string, value: unknown): void {
  if (!owner) return;
  try {
    sessionStore.setItem(
      KEY,
      JSON.stringify({ owner, byName: { ...allOf(owner), [name]: value } }),
    );
  } catch {
    // A full storage must not stop the typing.
  }
}

export function forgetAllUnsent(): void {
  sessionStore.removeItem(KEY);
}
