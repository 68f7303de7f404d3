import i18next from 'i18next';
import LanguageDetector from 'i18next-browser-languagedetector';
import HttpBackend from 'i18next-http-backend';
import { initReactI18next } from 'react-i18next';
import { FALLBACK_LANGUAGE, firstUiLanguage, type UiLanguage } from '#domain/platform/languages.ts';
import { DETECTION } from './detect.ts';
import { inPlaceOfMissingText, noteFailure, RECOVERED } from './failures.ts';
import { TRANSLATION_OPTIONS } from './options.ts';

export function currentLanguage(): UiLanguage {
  return firstUiLanguage([i18next.language]);
}

export function startTranslations({ isDrawn }: { isDrawn: boolean }): void {
  i18next.on('languageChanged', (language) => void (document.documentElement.lang = language));
  i18next.on('failedLoading', noteFailure);
  void i18next
    .use(HttpBackend)
    .use(LanguageDetector)
    .use(initReactI18next)
    .init({
      ...TRANSLATION_OPTIONS,
      detection: DETECTION,
      // The fallback doubles the files to fetch, so after a page that came drawn it waits for the next.
      fallbackLng: () => (isDrawn && !i18next.isInitialized ? [] : [FALLBACK_LANGUAGE]),
      saveMissing: import.meta.env.DEV,
      maxRetries: 2,
      parseMissingKeyHandler: inPlaceOfMissingText,
      react: { bindI18n: `languageChanged ${RECOVERED}` },
    });
}
