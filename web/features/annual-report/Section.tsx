import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Panel } from '#web/ui/Panel.tsx';

/** A part of the report, which says what it counts before it shows it. */
export function Section({
  title,
  note,
  children,
}: {
  title: string;
  note: string;
  children?: ReactNode;
}): ReactNode {
  return (
    <Panel title={title}>
      <Typography variant="body2" color="textSecondary">
        {note}
      </Typography>
      {children}
    </Panel>
  );
}
