/** The interface's languages, each named in itself for the reader who cannot read another. */
export const LANGUAGE_NAMES = { en: 'English', ro: 'Română' } as const;

export type UiLanguage = keyof typeof LANGUAGE_NAMES;

export const UI_LANGUAGES = Object.keys(LANGUAGE_NAMES) as [UiLanguage, ...UiLanguage[]];

/** For a reader who asks for none of ours. */
export const DEFAULT_LANGUAGE = 'en' satisfies UiLanguage;
/** For a text that the reader's language lacks. */
export const FALLBACK_LANGUAGE = 'ro' satisfies UiLanguage;

/** The first of our languages that some tags name, such as `ro-MD` or `en;q=0.8`. */
export function firstUiLanguage(tags: readonly (string | undefined)[]): UiLanguage {
  const asked = tags.map((tag = '') => /[a-z]+/.exec(tag.toLowerCase())?.[0]);
  return (
    asked.find((code): code is UiLanguage => Object.hasOwn(LANGUAGE_NAMES, code ?? '')) ??
    DEFAULT_LANGUAGE
  );
}

export function inEachLanguage<Value>(
  make: (language: UiLanguage) => Value,
): Record<UiLanguage, Value> {
  const entries = UI_LANGUAGES.map((language) => [language, make(language)]);
  return Object.fromEntries(entries) as Record<UiLanguage, Value>;
}
