import { MenuItem } from '@mui/material';
import { type ReactNode, Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { CommunityFeedDialog } from '#web/features/calendars/CommunityFeedDialog.tsx';
import {
  CommunityMenu,
  type CommunityMenuProps,
} from '#web/features/communities/menu/CommunityMenu.tsx';

export interface MoreMenuProps extends CommunityMenuProps {
  /** The community's id, once it has a calendar to follow. */
  calendarId: string | null;
}

export function MoreMenu({ calendarId, ...menu }: MoreMenuProps): ReactNode {
  const { t } = useTranslation();
  const [showsFeed, setShowsFeed] = useState(false);
  return (
    <>
      <CommunityMenu {...menu}>
        {calendarId && (
          <MenuItem onClick={() => setShowsFeed(true)}>{t('calendar.follow')}</MenuItem>
        )}
      </CommunityMenu>
      {calendarId && showsFeed && (
        <Suspense>
          <CommunityFeedDialog communityId={calendarId} onClose={() => setShowsFeed(false)} />
        </Suspense>
      )}
    </>
  );
}
