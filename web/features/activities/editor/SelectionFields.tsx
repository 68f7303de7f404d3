import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { STUDY_LEVELS } from '#domain/users/vocabulary.ts';
import { CheckInput } from '#web/ui/form/CheckInput.tsx';
import { ChoiceInput } from '#web/ui/form/ChoiceInput.tsx';
import { PickerInput } from '#web/ui/form/PickerInput.tsx';
import { useLabels } from '#web/ui/options.ts';
import { Columns, Panel } from '#web/ui/Panel.tsx';
import { QuestionsInput } from '../../forms/QuestionsInput.tsx';
import { institutionPicker } from '../../institutions/institutionPicker.ts';
import { useFieldProps } from './useFieldProps.ts';

export function SelectionFields(): ReactNode {
  const { t } = useTranslation(['activities', 'forms']);
  const { options } = useLabels();
  const field = useFieldProps();
  return (
    <>
      <Panel title={t('editor.whoMayApply')}>
        <Columns>
          <PickerInput
            {...field('eligibleInstitutionIds')}
            source={institutionPicker}
            hint={t('editor.anyoneHint')}
          />
          <ChoiceInput
            {...field('eligibleStudyLevels')}
            options={options('studyLevel', STUDY_LEVELS)}
            hint={t('editor.anyoneHint')}
          />
        </Columns>
        <CheckInput {...field('needsHomeConfirmation')} hint={t('editor.confirmationHint')} />
      </Panel>
      <Panel title={t('forms:title')}>
        <Typography color="textSecondary">{t('forms:intro')}</Typography>
        <QuestionsInput />
      </Panel>
    </>
  );
}
