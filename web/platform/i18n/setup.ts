import i18next from 'i18next';
import LanguageDetector from 'i18next-browser-languagedetector';
import HttpBackend from 'i18next-http-backend';
import { initReactI18next } from 'react-i18next';
import { UI_LANGUAGES, type UiLanguage } from '#domain/platform/vocabulary.ts';

export function currentLanguage(): UiLanguage {
  return i18next.language === 'ro' ? 'ro' : 'en';
}

export function startTranslations(): void {
  i18next.on('languageChanged', (language) => (document.documentElement.lang = language));
  void i18next
    .use(HttpBackend)
    .use(LanguageDetector)
    .use(initReactI18next)
    .init({
      supportedLngs: UI_LANGUAGES,
      fallbackLng: 'ro',
      // Every screen uses these. The others load with the screens that name them.
      ns: ['common', 'errors', 'vocabulary'],
      defaultNS: 'common',
      saveMissing: import.meta.env.DEV,
      // React escapes what it shows.
      interpolation: { escapeValue: false },
      backend: { loadPath: '/locales/{{lng}}/{{ns}}.json', addPath: '/locales/add/{{lng}}/{{ns}}' },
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
