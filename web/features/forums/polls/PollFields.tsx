import { type ReactNode, useEffect } from 'react';
import { useFormContext } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { HALF_TYPED } from '#web/platform/commands/field-notes.ts';
import { CheckInput } from '#web/ui/form/CheckInput.tsx';
import { DateInput } from '#web/ui/form/DateInput.tsx';
import { TextInput } from '#web/ui/form/TextInput.tsx';
import { TimeInput } from '#web/ui/form/TimeInput.tsx';
import { Columns } from '#web/ui/Panel.tsx';

export function PollFields(): ReactNode {
  const { t } = useTranslation('forums');
  const { setValue, getValues } = useFormContext();
  // A field that is taken off the form could not show its error.
  useEffect(
    () => () => {
      if (getValues('closingTime') === HALF_TYPED) setValue('closingTime', null);
    },
    [getValues, setValue],
  );
  return (
    <>
      <TextInput
        name="choices"
        label={t('poll.choices')}
        hint={t('poll.choicesHint')}
        rows={3}
        required
      />
      <div>
        <CheckInput name="allowsSeveral" label={t('poll.allowsSeveral')} />
        <CheckInput name="isAnonymous" label={t('poll.isAnonymous')} />
      </div>
      <Columns>
        <DateInput name="closingDay" label={t('poll.closingDay')} hint={t('poll.closingHint')} />
        <TimeInput name="closingTime" label={t('poll.closingTime')} />
      </Columns>
    </>
  );
}
