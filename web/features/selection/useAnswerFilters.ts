import { useTranslation } from 'react-i18next';
import type { Filter } from '#web/ui/lists/filter.ts';
import type { ShownQuestion } from '../forms/question.ts';
import { type ApplicantsSearch, SCORE_STEPS } from './search.ts';

/** The filters that only one activity has: by its scores, and by the answer to one of its questions. */
export function useAnswerFilters(
  search: ApplicantsSearch,
  questions: readonly ShownQuestion[],
  hasScores: boolean,
): Filter[] {
  const { t } = useTranslation(['selection', 'enrollments']);
  const filters: Filter[] = [];
  if (hasScores)
    filters.push({
      name: 'minimumScore',
      label: t('filters.minimumScore'),
      value: search.minimumScore,
      options: SCORE_STEPS.map((value) => ({ value, label: value })),
    });
  if (questions.length > 0)
    filters.push({
      name: 'answerKey',
      label: t('filters.question'),
      value: search.answerKey,
      options: questions.map(({ key, label }) => ({ value: key, label })),
    });

  const { kind, choices = [] } = questions.find(({ key }) => key === search.answerKey) ?? {};
  const options =
    kind === 'YesOrNo'
      ? (['true', 'false'] as const).map((value) => ({
          value,
          label: t(`enrollments:answers.${value}`),
        }))
      : choices.map((value) => ({ value, label: value }));
  // One that is left over from another question stays in view, so that it can be removed.
  if (options.length > 0 || search.answerValues)
    filters.push({
      name: 'answerValues',
      label: t('filters.answer'),
      value: search.answerValues ?? [],
      options,
    });
  if ((kind && options.length === 0) || search.answerPattern)
    filters.push({
      name: 'answerPattern',
      label: t('filters.answerWords'),
      value: search.answerPattern,
    });
  return filters;
}
