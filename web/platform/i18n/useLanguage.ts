import { useTranslation } from 'react-i18next';
import type { UiLanguage } from '#domain/platform/vocabulary.ts';

/** Which half of a translated text to show. */
export function useLanguage(): UiLanguage {
  return useTranslation().i18n.resolvedLanguage === 'ro' ? 'ro' : 'en';
}
