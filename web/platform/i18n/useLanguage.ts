import { useTranslation } from 'react-i18next';
import { firstUiLanguage, type UiLanguage } from '#domain/platform/languages.ts';

/** Which half of a translated text to show. */
export function useLanguage(): UiLanguage {
  return firstUiLanguage([useTranslation().i18n.resolvedLanguage]);
}
