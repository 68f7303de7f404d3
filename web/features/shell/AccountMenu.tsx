import { Divider, IconButton, MenuItem } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import { fullName } from '#domain/users/names.ts';
import type { AccountMenu_user$key } from '#web/__generated__/AccountMenu_user.graphql.ts';
import { showMessage } from '#web/platform/commands/notices.ts';
import { signOut } from '#web/platform/session/signOut.ts';
import { OnDemandMenu as Menu } from '#web/ui/OnDemandMenu.ts';
import { RouterLink } from '#web/ui/RouterLink.tsx';
import { PersonAvatar } from '../users/PersonAvatar.tsx';
import { type Destination, PERSONAL_PAGES } from './navigation.ts';

const fragment = graphql`
  fragment AccountMenu_user on User {
    name
    surname
    ...PersonAvatar_user
  }
`;

const PAGES: Destination[] = [...PERSONAL_PAGES, { href: '/dashboard', page: 'dashboard' }];

export function AccountMenu({ user }: { user: AccountMenu_user$key }): ReactNode {
  const { t } = useTranslation();
  const person = useFragment(fragment, user);
  const { name, surname } = person;
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  const close = (): void => setAnchor(null);
  const leave = (): void => {
    signOut();
    showMessage(t('signedOut'));
  };

  return (
    <>
      <IconButton
        size="small"
        aria-haspopup="menu"
        aria-label={t('accountMenu', { name: fullName({ name, surname }) })}
        onClick={({ currentTarget }) => setAnchor(currentTarget)}
      >
        <PersonAvatar user={person} size={36} />
      </IconButton>
      <Menu open={anchor !== null} anchorEl={anchor} onClose={close} onClick={close}>
        {PAGES.map(({ href, page }) => (
          <MenuItem key={href} component={RouterLink} href={href}>
            {t(`pages.${page}`)}
          </MenuItem>
        ))}
        <Divider />
        <MenuItem onClick={leave}>{t('signOut')}</MenuItem>
      </Menu>
    </>
  );
}
