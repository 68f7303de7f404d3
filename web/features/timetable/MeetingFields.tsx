import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DateInput } from '#web/ui/form/DateInput.tsx';
import { TextInput } from '#web/ui/form/TextInput.tsx';
import { TimeInput } from '#web/ui/form/TimeInput.tsx';
import { Columns } from '#web/ui/Panel.tsx';

export function MeetingFields({ timeZone }: { timeZone: string }): ReactNode {
  const { t } = useTranslation('timetable', { keyPrefix: 'fields' });
  return (
    <>
      <TextInput name="title" label={t('title')} required />
      <Columns>
        <DateInput name="date" label={t('date')} required />
        <DateInput name="endDate" label={t('endDate')} hint={t('endDateHint')} />
        <TimeInput
          name="startTime"
          label={t('startTime')}
          hint={t('zone', { timeZone })}
          required
        />
        <TimeInput name="endTime" label={t('endTime')} required />
      </Columns>
      <TextInput name="location" label={t('location')} />
      <TextInput name="joinUrl" label={t('joinUrl')} hint={t('joinUrlHint')} />
    </>
  );
}
