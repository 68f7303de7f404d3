import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { FIELD_VOCABULARIES } from '#domain/activities/vocabulary.ts';
import { formatDate } from '#web/platform/i18n/dates.ts';
import { useNames } from '#web/ui/pickers/useNames.ts';
import type { FieldWording } from '../amendments/ChangeList.tsx';
import type { ShownQuestion } from '../forms/question.ts';
import { QuestionSummary } from '../forms/QuestionSummary.tsx';

const SWITCHES = ['notifyCentralCommunication', 'asksReason', 'needsHomeConfirmation'];

function Name({ id }: { id: string }): ReactNode {
  return useNames([id])(id);
}

/** Puts an activity's inputs into words. */
export function useFieldWording(): FieldWording {
  const { t } = useTranslation(['activities', 'vocabulary']);
  return {
    label: (field) => t(`fields.${field as 'title'}`),
    value(field, text) {
      const group = FIELD_VOCABULARIES[field];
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
      if (SWITCHES.includes(field)) return t(text === 'true' ? 'yes' : 'no');
      if (field === 'questions')
        return <QuestionSummary question={JSON.parse(text) as ShownQuestion} />;
      return field === 'communityId' || /institutionIds$/i.test(field) ? <Name id={text} /> : text;
    },
  };
}
