import { useTranslation } from 'react-i18next';
import { useLanguage } from '#web/platform/i18n/useLanguage.ts';

/** A number in the reader's way, or the word for one that is withheld. */
export function useFigure(): (value: number | null) => string {
  const { t } = useTranslation('charts');
  const language = useLanguage();
  return (value) => value?.toLocaleString(language) ?? t('withheld');
}
