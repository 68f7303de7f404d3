import { localStore } from '../storage.ts';

export interface Tokens {
  token: string;
  refreshToken: string;
}

const listeners = new Set<() => void>();

export function storedTokens(): Tokens | null {
  const token = localStore.getItem('token');
  return token ? { token, refreshToken: localStore.getItem('refreshToken') ?? '' } : null;
}

/** What a token says of itself. Only the server can tell whether that is true. */
export function claimsOf(token: string): { sid?: string; exp?: number } {
  try {
    const payload = (token.split('.')[1] ?? '').replaceAll('-', '+').replaceAll('_', '/');
    return { ...(JSON.parse(atob(payload)) as object) };
  } catch {
    return {};
  }
}

function currentSignIn(): string | null {
  const tokens = storedTokens();
  return tokens && (claimsOf(tokens.token).sid ?? tokens.token);
}

let knownSignIn = currentSignIn();

function announceIfChanged(): void {
  if (currentSignIn() === knownSignIn) return;
  knownSignIn = currentSignIn();
  for (const listener of listeners) listener();
}

export function storeTokens(tokens: Tokens | null): void {
  // `token` decides whether someone is signed in, so other tabs must find its partner already there.
  for (const name of ['refreshToken', 'token'] as const) {
    if (tokens) localStore.setItem(name, tokens[name]);
    else localStore.removeItem(name);
  }
  announceIfChanged();
}

/** Calls back when someone signs in or out, in any tab. A refresh is no change. */
export function onSessionChange(listener: () => void): void {
  listeners.add(listener);
}

if (!import.meta.env.SSR) window.addEventListener('storage', announceIfChanged);
