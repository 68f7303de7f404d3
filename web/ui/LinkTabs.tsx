import { Box, Link } from '@mui/material';
import type { ReactNode } from 'react';

const STYLE = {
  display: 'flex',
  borderBottom: 1,
  borderColor: 'divider',
  '& a': {
    flexGrow: { xs: 1, sm: 0 },
    px: { xs: 1, sm: 2.5 },
    py: 1.5,
    mb: '-1px',
    typography: 'button',
    textAlign: 'center',
    color: 'text.secondary',
    '&:hover': { color: 'text.primary' },
    '&[aria-current]': { color: 'primary.main', borderBottom: 2 },
  },
};

interface LinkTabsProps {
  label: string;
  tabs: readonly { href: string; name: string; isCurrent: boolean }[];
}

/** Tabs that are addresses of a public page, for which MUI's own would cost 8 kB of the first load. */
export function LinkTabs({ label, tabs }: LinkTabsProps): ReactNode {
  return (
    <Box component="nav" aria-label={label} sx={STYLE}>
      {tabs.map(({ href, name, isCurrent }) => (
        <Link key={href} href={href} underline="none" aria-current={isCurrent ? 'page' : undefined}>
          {name}
        </Link>
      ))}
    </Box>
  );
}
