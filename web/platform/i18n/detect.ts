import type { DetectorOptions } from 'i18next-browser-languagedetector';

const KEY = 'lang';

/** The first place that names a language of ours wins. The page's own tag says English. */
export const DETECTION: DetectorOptions = {
  order: ['querystring', 'cookie', 'localStorage', 'sessionStorage', 'navigator', 'htmlTag'],
  lookupCookie: KEY,
  lookupLocalStorage: KEY,
  lookupSessionStorage: KEY,
  caches: ['localStorage'],
  // i18next would prefer any later `en` to an earlier `ro-MD`.
  convertDetectedLanguage: (tag) => tag.toLowerCase().replace(/-.*/, ''),
};
