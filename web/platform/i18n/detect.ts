import { UI_LANGUAGES, type UiLanguage } from '#domain/platform/vocabulary.ts';
import { localStore, sessionStore } from '../storage.ts';

export const LANGUAGE_KEY = 'lang';

/** The first place that names a language of ours wins. The page's own tag says English. */
export function detectLanguage(): UiLanguage {
  const asked = [
    new URLSearchParams(location.search).get('lng'),
    new RegExp(`(?:^|; )${LANGUAGE_KEY}=([^;]*)`).exec(document.cookie)?.[1],
    localStore.getItem(LANGUAGE_KEY),
    sessionStore.getItem(LANGUAGE_KEY),
    ...navigator.languages,
    document.documentElement.lang,
  ].map((tag) => tag?.toLowerCase().split('-')[0]);
  return asked.find((tag): tag is UiLanguage => UI_LANGUAGES.some((ours) => ours === tag)) ?? 'en';
}
