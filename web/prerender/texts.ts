import i18next, { type Resource, type ResourceKey } from 'i18next';
import { initReactI18next } from 'react-i18next';
import type { UiLanguage } from '#domain/platform/languages.ts';
import { TRANSLATION_OPTIONS } from '#web/platform/i18n/options.ts';

const files = import.meta.glob<ResourceKey>('../public/locales/*/*.json', {
  eager: true,
  import: 'default',
});

const resources: Resource = {};
for (const [path, texts] of Object.entries(files)) {
  const [, language = '', namespace = ''] = /(\w+)\/(\w+)\.json$/.exec(path) ?? [];
  (resources[language] ??= {})[namespace] = texts;
}

const ready = i18next.use(initReactI18next).init({ ...TRANSLATION_OPTIONS, resources });

export async function speak(language: UiLanguage): Promise<void> {
  await ready;
  await i18next.changeLanguage(language);
}
