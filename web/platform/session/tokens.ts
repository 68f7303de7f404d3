import { localStore, sessionStore } from '../storage.ts';
import { forgetAllUnsent } from './unsent.ts';

export interface Tokens {
  token: string;
  refreshToken: string;
}

const ENDED = 'signInEnded';

const listeners = new Set<() => unknown>();

export function storedTokens(): Tokens | null {
  const token = localStore.getItem('token');
  return token ? { token, refreshToken: localStore.getItem('refreshToken') ?? '' } : null;
}

/** What a token says of itself. Only the server can tell whether that is true. */
export function claimsOf(token: string): { sub?: string; sid?: string; exp?: number } {
  try {
    const payload = (token.split('.')[1] ?? '').replaceAll('-', '+').replaceAll('_', '/');
    return { ...(JSON.parse(atob(payload)) as object) };
  } catch {
    return {};
  }
}

export function signedInId(): string | undefined {
  return claimsOf(storedTokens()?.token ?? '').sub;
}

/** Whether this tab's sign-in came to an end that the user did not ask for here. */
export function hasSignInEnded(): boolean {
  return sessionStore.getItem(ENDED) !== null;
}

function currentSignIn(): string | null {
  const tokens = storedTokens();
  return tokens && (claimsOf(tokens.token).sid ?? tokens.token);
}

let knownSignIn = currentSignIn();

function announceIfChanged(wasAskedFor: boolean): void {
  if (currentSignIn() === knownSignIn) return;
  knownSignIn = currentSignIn();
  if (knownSignIn === null && !wasAskedFor) sessionStore.setItem(ENDED, 'yes');
  else sessionStore.removeItem(ENDED);
  if (knownSignIn === null && wasAskedFor) forgetAllUnsent();
  for (const listener of listeners) listener();
}

export function storeTokens(tokens: Tokens | null, { wasAskedFor = true } = {}): void {
  // `token` decides whether someone is signed in, so other tabs must find its partner already there.
  for (const name of ['refreshToken', 'token'] as const) {
    if (tokens) localStore.setItem(name, tokens[name]);
    else localStore.removeItem(name);
  }
  announceIfChanged(wasAskedFor);
}

/** Calls back when someone signs in or out, in any tab. A refresh is no change. */
export function onSessionChange(listener: () => unknown): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

if (!import.meta.env.SSR) window.addEventListener('storage', () => announceIfChanged(false));
