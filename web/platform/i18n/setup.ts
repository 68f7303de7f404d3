import i18next from 'i18next';
import { initReactI18next } from 'react-i18next';
import type { UiLanguage } from '#domain/platform/vocabulary.ts';
import { localStore } from '../storage.ts';
import { backend } from './backend.ts';
import { detectLanguage, LANGUAGE_KEY } from './detect.ts';
import { TRANSLATION_OPTIONS } from './options.ts';

export function currentLanguage(): UiLanguage {
  return i18next.language === 'ro' ? 'ro' : 'en';
}

export function startTranslations(): void {
  i18next.on('languageChanged', (language) => {
    document.documentElement.lang = language;
    localStore.setItem(LANGUAGE_KEY, language);
  });
  void i18next
    .use(backend)
    .use(initReactI18next)
    .init({ ...TRANSLATION_OPTIONS, lng: detectLanguage(), saveMissing: import.meta.env.DEV });
}
