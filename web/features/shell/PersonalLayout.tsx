import SavedIcon from '@mui/icons-material/BookmarkBorder';
import ActivitiesIcon from '@mui/icons-material/EventOutlined';
import MessagesIcon from '@mui/icons-material/MailOutlined';
import NotificationsIcon from '@mui/icons-material/NotificationsOutlined';
import ProfileIcon from '@mui/icons-material/PersonOutlined';
import WalletIcon from '@mui/icons-material/WorkspacePremiumOutlined';
import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { BOTTOM_BAR, NARROW } from '#web/ui/bottom-bar.ts';
import { PERSONAL_PAGES, useCurrentHref } from './navigation.ts';
import { SideLayout, SideLink } from './SideLayout.tsx';

const ICONS = {
  profile: ProfileIcon,
  myActivities: ActivitiesIcon,
  saved: SavedIcon,
  digitalWallet: WalletIcon,
  messages: MessagesIcon,
  notifications: NotificationsIcon,
};

/** On a phone the links are tabs under the thumb, and the content has the top of the screen. */
const TABS = {
  [NARROW]: {
    display: 'flex',
    '& a': {
      flex: '1 1 0',
      minWidth: 'min-content',
      flexDirection: 'column',
      justifyContent: 'start',
      gap: 0.25,
      p: '10px 2px 0',
      borderRadius: 0,
      fontSize: 11,
      lineHeight: 1.1,
      overflowWrap: 'normal',
      textAlign: 'center',
    },
  },
};

export function PersonalLayout(): ReactNode {
  const { t } = useTranslation();
  const current = useCurrentHref(PERSONAL_PAGES);
  return (
    <SideLayout label={t('navigation.personal')}>
      <Box data-bottom-bar sx={[BOTTOM_BAR, TABS]}>
        {PERSONAL_PAGES.map((each) => (
          <SideLink key={each.href} {...each} icons={ICONS} isCurrent={each.href === current} />
        ))}
      </Box>
    </SideLayout>
  );
}
