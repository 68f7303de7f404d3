import EventIcon from '@mui/icons-material/EventOutlined';
import { Button } from '@mui/material';
import { lazy, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DialogButton } from '#web/ui/DialogButton.tsx';

const FeedDialog = lazy(async () => ({ default: (await import('./FeedDialog.tsx')).FeedDialog }));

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

function CommunityFeedDialog({
  communityId,
  onClose,
}: {
  communityId: string;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation('calendars');
  return (
    <FeedDialog
      intro={t('community')}
      url={`${location.origin}/calendars/communities/${communityId}.ics`}
      onClose={onClose}
    />
  );
}

export function CommunityFeedButton({ communityId }: { communityId: string }): ReactNode {
  const { t } = useTranslation();
  return (
    <DialogButton label={t('calendar.follow')}>
      {(close) => <CommunityFeedDialog communityId={communityId} onClose={close} />}
    </DialogButton>
  );
}
