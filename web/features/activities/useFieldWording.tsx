import { Box } from '@mui/material';
import { useTranslation } from 'react-i18next';
import { formatDate } from '#web/platform/i18n/dates.ts';
import type { Option } from '#web/ui/options.ts';
import type { FieldWording } from '../amendments/ChangeList.tsx';

const VOCABULARY: Record<string, string | undefined> = {
  offerType: 'offerType',
  sdgs: 'sdg',
  offerFields: 'offerField',
  targetUsers: 'targetUser',
  languages: 'language',
  participationMode: 'participationMode',
  applicationFlow: 'applicationFlow',
};

/** Puts an activity's inputs into words. `named` gives the names of the ids among them. */
export function useFieldWording(named: readonly Option[] = []): FieldWording {
  const { t } = useTranslation(['activities', 'vocabulary']);
  return {
    label: (field) => t(`fields.${field as 'title'}`),
    value(field, text) {
      const group = VOCABULARY[field];
      if (group) return t(`vocabulary:${group}.${text}` as 'vocabulary:sdg.NoPoverty');
      if (field.endsWith('Date')) return formatDate(text);
      if (field.endsWith('ImageId'))
        return (
          <Box
            component="img"
            src={`/files/${text}`}
            alt={t(`fields.${field as 'title'}`)}
            sx={{ height: 96, maxWidth: '100%' }}
          />
        );
      if (field === 'notifyCentralCommunication') return t(text === 'true' ? 'yes' : 'no');
      return named.find(({ value }) => value === text)?.label ?? text;
    },
  };
}
