import { useTranslation } from 'react-i18next';
import type activities from '#web/public/locales/en/activities.json';
import type { FieldProps } from '#web/ui/form/useField.ts';

/** Gives an input of the activity form its name and label. */
export function useFieldProps(): (name: keyof (typeof activities)['fields']) => FieldProps {
  const { t } = useTranslation('activities');
  return (name) => ({ name, label: t(`fields.${name}`) });
}
