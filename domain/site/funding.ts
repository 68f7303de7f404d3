import type { UiLanguage } from '../platform/languages.ts';

/** A funder's statement must be shown, so one that is given in a single language serves for all. */
export function statementIn(language: UiLanguage, texts: Record<UiLanguage, string>): string {
  return texts[language] || (Object.values(texts).find(Boolean) ?? '');
}
