import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { FeedDialog } from './FeedDialog.tsx';

export function CommunityFeedDialog({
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
