import EventIcon from '@mui/icons-material/EventOutlined';
import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

export function AddToCalendarButton({ activityId }: { activityId: string }): ReactNode {
  const { t } = useTranslation();
  return (
    <Button
      component="a"
      download
      startIcon={<EventIcon />}
      href={`/calendars/activities/${activityId}.ics`}
    >
      {t('calendar.add')}
    </Button>
  );
}
