import { Box, ListItemButton } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Outlet } from 'react-router';
import type { Destination, PageIcons } from './navigation.ts';

const ITEM = {
  gap: 1.25,
  px: 1.5,
  py: 0.75,
  minHeight: { xs: 44, md: 0 },
  borderRadius: 1,
  typography: 'body2',
  fontWeight: 600,
  '& svg': { fontSize: 20, color: 'text.secondary' },
  '&.Mui-selected svg': { color: 'primary.main' },
};
const COUNT = {
  ml: 'auto',
  px: 0.75,
  flex: 'none',
  borderRadius: 2,
  bgcolor: 'action.selected',
  fontSize: 12,
};

interface SideLinkProps extends Destination {
  icons: PageIcons;
  isCurrent: boolean;
  /** How much waits there. */
  count?: number;
}

export function SideLink({ href, page, icons, isCurrent, count }: SideLinkProps): ReactNode {
  const { t } = useTranslation();
  const Icon = icons[page];
  return (
    <ListItemButton
      href={href}
      selected={isCurrent}
      aria-current={isCurrent && 'page'}
      aria-description={count ? t('navigation.waiting', { total: count }) : undefined}
      sx={ITEM}
    >
      {Icon && <Icon />}
      {t(`pages.${page}`)}
      {count && (
        <Box component="span" aria-hidden sx={COUNT}>
          {count}
        </Box>
      )}
    </ListItemButton>
  );
}

/** A zone's pages beside its own navigation. */
export function SideLayout({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <Box
      sx={{
        display: 'flex',
        flexDirection: { xs: 'column', md: 'row' },
        maxWidth: 'xl',
        mx: 'auto',
      }}
    >
      <Box
        component="nav"
        aria-label={label}
        sx={{ flex: 'none', width: { md: 264 }, px: { md: 2 }, py: { md: 3 } }}
      >
        {children}
      </Box>
      <Box sx={{ flex: 1, minWidth: 0 }}>
        <Outlet />
      </Box>
    </Box>
  );
}
