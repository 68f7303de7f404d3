import { sitePath } from '#web/platform/routing/search.ts';
import { loginAddress } from '#web/platform/routing/zones.ts';
import { localStore } from '#web/platform/storage.ts';

// Local storage, because the mailed link opens in another tab.
const KEY = 'destination';

/** Notes where someone was going when they asked for a mail to confirm or reset. */
export function rememberDestination(path: string): void {
  if (path) localStore.setItem(KEY, path);
  else localStore.removeItem(KEY);
}

/** The sign-in page, which leads on to where the mail says or to where they were going. */
export function loginAfterMail(namedInMail?: string): string {
  const pathname = namedInMail || sitePath([localStore.getItem(KEY) ?? '']);
  localStore.removeItem(KEY);
  return pathname ? loginAddress({ pathname, search: '' }) : '/login';
}
