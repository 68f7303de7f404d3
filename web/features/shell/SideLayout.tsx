import { Box, ListItemButton } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Outlet } from 'react-router';
import { type Destination, useCurrentHref } from './navigation.ts';

const NAVIGATION = {
  display: 'flex',
  flexDirection: { md: 'column' },
  flex: 'none',
  gap: 0.5,
  width: { md: 248 },
  px: 2,
  pt: { xs: 2, md: 3 },
  pb: 0.5,
  overflowX: 'auto',
};

/** Moves the strip alone, since scrolling into view could move the page too. */
function centreInStrip(item: HTMLElement | null): void {
  const strip = item?.parentElement;
  if (strip) strip.scrollLeft = item.offsetLeft - (strip.clientWidth - item.offsetWidth) / 2;
}

/** A zone's pages with its own navigation: at the side, or in a strip above them on a phone. */
export function SideLayout({ label, pages }: { label: string; pages: Destination[] }): ReactNode {
  const { t } = useTranslation();
  const current = useCurrentHref(pages);
  return (
    <Box
      sx={{
        display: 'flex',
        flexDirection: { xs: 'column', md: 'row' },
        maxWidth: 'xl',
        mx: 'auto',
      }}
    >
      <Box component="nav" aria-label={label} sx={NAVIGATION}>
        {pages.map(({ href, page }) => (
          <ListItemButton
            key={href}
            href={href}
            ref={href === current ? centreInStrip : undefined}
            selected={href === current}
            aria-current={href === current && 'page'}
            sx={{ flex: 'none', borderRadius: 1, typography: 'body2', fontWeight: 600, py: 1.25 }}
          >
            {t(`pages.${page}`)}
          </ListItemButton>
        ))}
      </Box>
      <Box sx={{ flex: 1, minWidth: 0 }}>
        <Outlet />
      </Box>
    </Box>
  );
}
