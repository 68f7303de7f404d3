import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ACTIVITY_LANGUAGES, PARTICIPATION_MODES } from '#domain/activities/vocabulary.ts';
import { ChoiceInput } from '#web/ui/form/ChoiceInput.tsx';
import { DateInput } from '#web/ui/form/DateInput.tsx';
import { PastWarning } from '#web/ui/form/PastWarning.tsx';
import { PickerInput } from '#web/ui/form/PickerInput.tsx';
import { TextInput } from '#web/ui/form/TextInput.tsx';
import { TimeInput } from '#web/ui/form/TimeInput.tsx';
import { useLabels } from '#web/ui/options.ts';
import { Columns, Panel } from '#web/ui/Panel.tsx';
import { institutionPicker } from '../../institutions/institutionPicker.ts';
import { useFieldProps } from './useFieldProps.ts';

const TIME_ZONES = Intl.supportedValuesOf('timeZone').map((zone) => ({ value: zone, label: zone }));

export function WhenFields({
  asksForProvider,
  isAmending,
}: {
  asksForProvider?: boolean;
  isAmending?: boolean;
}): ReactNode {
  const { t } = useTranslation('activities');
  const { options } = useLabels();
  const field = useFieldProps();
  return (
    <Panel title={t('editor.whenAndWhere')}>
      <Columns>
        <DateInput {...field('periodStartDate')} required />
        <DateInput {...field('periodEndDate')} required />
      </Columns>
      <Columns>
        <TimeInput {...field('startTime')} />
        <TimeInput {...field('endTime')} />
        <ChoiceInput {...field('timeZone')} options={TIME_ZONES} required />
      </Columns>
      <PastWarning dateName="periodEndDate">{t('editor.inThePast')}</PastWarning>
      <Columns>
        <ChoiceInput
          {...field('participationMode')}
          options={options('participationMode', PARTICIPATION_MODES)}
          required
        />
        <TextInput {...field('location')} />
      </Columns>
      <ChoiceInput
        {...field('languages')}
        options={options('language', ACTIVITY_LANGUAGES)}
        required
      />
      {asksForProvider && (
        <PickerInput {...field('providerId')} source={institutionPicker} required />
      )}
      {!isAmending && <PickerInput {...field('institutionIds')} source={institutionPicker} />}
    </Panel>
  );
}
