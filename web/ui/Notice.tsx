import { Box, Stack, Typography } from '@mui/material';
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
    <Stack
      spacing={2}
      sx={{ px: 2, py: { xs: 7, sm: 10 }, alignItems: 'center', textAlign: 'center' }}
    >
      <WindowTitle title={title} />
      <Box component="img" src="/icon.svg" alt="" sx={{ width: 64, height: 64, mb: 1 }} />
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
