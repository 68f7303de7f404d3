import { useTranslation } from 'react-i18next';

/** A score in the reader's language, to a tenth. */
export function useScoreText(): (score: number) => string {
  const { i18n } = useTranslation();
  return (score) =>
    score.toLocaleString(i18n.language, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
}
