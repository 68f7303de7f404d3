import { localStore } from '../storage.ts';
import { storeTokens, type Tokens } from './tokens.ts';

const KEY = 'deviceToken';

/** It outlives a sign-out, and shows at the next sign-in that this browser is no stranger's. */
export function storedDeviceToken(): string | null {
  return localStore.getItem(KEY);
}

export function beginSession(session?: (Tokens & { deviceToken: string }) | null): void {
  if (session) localStore.setItem(KEY, session.deviceToken);
  storeTokens(session ?? null);
}
