import { Button } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { onDemand } from '#web/ui/onDemand.tsx';
import type { MoreMenuProps } from './MoreMenu.tsx';

const MoreMenu = onDemand(async () => ({ default: (await import('./MoreMenu.tsx')).MoreMenu }));

export function MoreActions({
  label,
  ...menu
}: Pick<MoreMenuProps, 'community' | 'calendarId'> & { label: string }): ReactNode {
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  return (
    <>
      <Button
        aria-haspopup="menu"
        color="inherit"
        endIcon={<span aria-hidden>▾</span>}
        onClick={({ currentTarget }) => setAnchor(currentTarget)}
        sx={{ minHeight: 42 }}
      >
        {label}
      </Button>
      <MoreMenu {...menu} open={anchor !== null} anchor={anchor} onClose={() => setAnchor(null)} />
    </>
  );
}
