import { Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { WindowTitle } from './WindowTitle.tsx';

/** A page that only has something to say, and a way on. */
export function Notice({
  title,
  text,
  details,
  children,
}: {
  title: string;
  text: string;
  /** What to pass on to support. */
  details?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <Stack spacing={2} sx={{ px: 2, py: 12, alignItems: 'center', textAlign: 'center' }}>
      <WindowTitle title={title} />
      <Typography variant="h1">{title}</Typography>
      <Typography color="textSecondary" sx={{ maxWidth: 480 }}>
        {text}
      </Typography>
      {details && (
        <Typography
          component="code"
          variant="body2"
          color="textSecondary"
          sx={{ fontFamily: 'monospace' }}
        >
          {details}
        </Typography>
      )}
      <Stack direction="row" spacing={1}>
        {children}
      </Stack>
    </Stack>
  );
}
