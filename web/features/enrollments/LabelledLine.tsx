import { Typography } from '@mui/material';
import type { ReactNode } from 'react';

/** Draws nothing when it has no value. */
export function LabelledLine({
  label,
  children,
}: {
  label: string;
  children: ReactNode;
}): ReactNode {
  if (!children) return null;
  return (
    <Typography variant="body2" sx={{ whiteSpace: 'pre-line' }}>
      <b>{label}:</b> {children}
    </Typography>
  );
}
