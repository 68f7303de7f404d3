import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { APPLICATION_FLOWS, TARGET_USERS } from '#domain/activities/vocabulary.ts';
import { CheckInput } from '#web/ui/form/CheckInput.tsx';
import { ChoiceInput } from '#web/ui/form/ChoiceInput.tsx';
import { DateInput } from '#web/ui/form/DateInput.tsx';
import { MarkdownInput } from '#web/ui/form/MarkdownInput.tsx';
import { NumberInput } from '#web/ui/form/NumberInput.tsx';
import { TextInput } from '#web/ui/form/TextInput.tsx';
import { useLabels } from '#web/ui/options.ts';
import { Columns, Panel } from '#web/ui/Panel.tsx';
import { useFieldProps } from './useFieldProps.ts';

export function ApplyingFields(): ReactNode {
  const { t } = useTranslation('activities');
  const { options } = useLabels();
  const field = useFieldProps();
  return (
    <Panel title={t('editor.applying')}>
      <Columns>
        <DateInput {...field('offerStartDate')} required />
        <DateInput {...field('offerEndDate')} required />
        <NumberInput {...field('maximumEnrollments')} hint={t('editor.placesHint')} />
      </Columns>
      <Columns>
        <ChoiceInput
          {...field('applicationFlow')}
          options={options('applicationFlow', APPLICATION_FLOWS)}
          required
        />
        <NumberInput {...field('offerHours')} hint={t('editor.offerHoursHint')} required />
      </Columns>
      <CheckInput {...field('asksReason')} />
      <ChoiceInput {...field('targetUsers')} options={options('targetUser', TARGET_USERS)} />
      <MarkdownInput {...field('enrollmentConditions')} rows={2} />
      <TextInput {...field('joinEmailBodyOverride')} hint={t('editor.joinTextHint')} rows={3} />
    </Panel>
  );
}
