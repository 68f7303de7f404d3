import i18next from 'i18next';
import LanguageDetector from 'i18next-browser-languagedetector';
import { initReactI18next } from 'react-i18next';
import type { UiLanguage } from '#domain/platform/vocabulary.ts';
import { backend } from './backend.ts';
import { TRANSLATION_OPTIONS } from './options.ts';

export function currentLanguage(): UiLanguage {
  return i18next.language === 'ro' ? 'ro' : 'en';
}

export function startTranslations(): void {
  i18next.on('languageChanged', (language) => (document.documentElement.lang = language));
  void i18next
    .use(backend)
    .use(LanguageDetector)
    .use(initReactI18next)
    .init({
      ...TRANSLATION_OPTIONS,
      saveMissing: import.meta.env.DEV,
      detection: {
        // The page's own tag says English, which is how it becomes the default.
        order: ['querystring', 'cookie', 'localStorage', 'sessionStorage', 'navigator', 'htmlTag'],
        lookupQuerystring: 'lng',
        lookupCookie: 'lang',
        lookupLocalStorage: 'lang',
        lookupSessionStorage: 'lang',
        caches: ['localStorage'],
        convertDetectedLanguage: (language) => language.toLowerCase().split('-')[0] ?? language,
      },
    });
}
