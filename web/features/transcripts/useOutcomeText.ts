import { useTranslation } from 'react-i18next';

interface Outcome {
  isPassed: boolean;
  mark?: string | null;
  credits: number;
}

/** As `Passed · mark 8.5 · 3 ECTS`. */
export function useOutcomeText(): (outcome: Outcome) => string {
  const { t, i18n } = useTranslation('results');
  return ({ isPassed, mark, credits }) =>
    [
      t(isPassed ? 'verdict.Passed' : 'verdict.Failed'),
      mark && t('withMark', { mark }),
      credits > 0 && `${credits.toLocaleString(i18n.language)} ECTS`,
    ]
      .filter(Boolean)
      .join(' · ');
}
