import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { PlainText } from '#web/ui/PlainText.tsx';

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
    <Typography variant="body2">
      <b>{/[?:.!]$/.test(label) ? label : `${label}:`}</b>{' '}
      {typeof children === 'string' ? <PlainText>{children}</PlainText> : children}
    </Typography>
  );
}
