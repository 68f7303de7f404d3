import type { InitOptions } from 'i18next';
import { FALLBACK_LANGUAGE, UI_LANGUAGES } from '#domain/platform/languages.ts';
import { SHELL_NAMESPACES } from './namespaces.ts';

/** What the browser and the prerenderer have in common. */
export const TRANSLATION_OPTIONS: InitOptions = {
  supportedLngs: UI_LANGUAGES,
  fallbackLng: FALLBACK_LANGUAGE,
  ns: [...SHELL_NAMESPACES],
  defaultNS: 'common',
  // React escapes what it shows.
  interpolation: { escapeValue: false },
};
