import { createInstance, type TFunction } from 'i18next';
import { FALLBACK_LANGUAGE, type UiLanguage } from '#domain/platform/languages.ts';
import resources from '../__generated__/texts.json' with { type: 'json' };

type Texts = typeof resources.en;

// With this, the type checker refuses a key that has no English text.
declare module 'i18next' {
  interface CustomTypeOptions {
    defaultNS: 'mail';
    resources: Texts;
  }
}

const translations = createInstance();
void translations.init({
  resources,
  initAsync: false,
  fallbackLng: FALLBACK_LANGUAGE,
  // Texts are plain. Whatever puts one into HTML escapes it there.
  interpolation: { escapeValue: false },
});

/** Gives the texts of one file of `api/locales`, in one language. */
export function translator<Namespace extends keyof Texts>(
  namespace: Namespace,
  language: UiLanguage,
): TFunction<Namespace> {
  return translations.getFixedT(language, namespace);
}

export type TextKey<
  Namespace extends keyof Texts,
  Group extends keyof Texts[Namespace],
> = keyof Texts[Namespace][Group];
