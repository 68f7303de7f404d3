import { currentLanguage } from '#web/platform/i18n/setup.ts';
import { invitationTokenIn } from '#web/platform/routing/link-search.ts';
import { oneOf, sitePath } from '#web/platform/routing/search.ts';
import { localStore } from '#web/platform/storage.ts';

const KEY = 'signInIntent';

export const failure = oneOf([
  'unavailable',
  'refused',
  'expired',
  'suspended',
  'closed',
  'hasFactor',
  'privileged',
] as const);

/** Why someone goes to their university: to sign in and then go somewhere, or to link it. */
export type Intent = { redirect: string } | 'link';

/** Local storage, because a mailed link may finish the sign-in in another tab. */
export function leaveForProvider(intent: Intent, institutionId?: string): void {
  localStore.setItem(KEY, intent === 'link' ? intent : intent.redirect);
  const invitationToken = intent !== 'link' && invitationTokenIn(intent.redirect);
  const search = new URLSearchParams({
    language: currentLanguage(),
    ...(institutionId && { institutionId }),
    ...(invitationToken && { invitationToken }),
  });
  location.assign(`/sso/start?${search.toString()}`);
}

export function savedIntent(): Intent {
  const saved = localStore.getItem(KEY) ?? '';
  return saved === 'link' ? saved : { redirect: sitePath([saved]) };
}

export function forgetIntent(): void {
  localStore.removeItem(KEY);
}
