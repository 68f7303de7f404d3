import { useTranslation } from 'react-i18next';
import type vocabulary from '#web/public/locales/en/vocabulary.json';

export interface Option {
  value: string;
  label: string;
  /** How many items choosing it gives. */
  count?: number;
}

type Vocabulary = typeof vocabulary;

interface Labels {
  /** The type checker refuses a value that has no English label. */
  label: <Group extends keyof Vocabulary>(
    group: Group,
    value: keyof Vocabulary[Group] & string,
  ) => string;
  options: <Group extends keyof Vocabulary>(
    group: Group,
    values: readonly (keyof Vocabulary[Group] & string)[],
  ) => Option[];
}

/** Enum values in the reader's language. */
export function useLabels(): Labels {
  const { t } = useTranslation('vocabulary');
  const label: Labels['label'] = (group, value) => t(`${group}.${value}` as 'sdg.NoPoverty');
  return {
    label,
    options: (group, values) => values.map((value) => ({ value, label: label(group, value) })),
  };
}
