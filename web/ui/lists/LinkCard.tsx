import { Card, Link, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';

interface LinkCardProps {
  href: string;
  title: string;
  picture: ReactNode;
  overline?: string;
  summary?: string | null;
  /** Kept at the bottom, so that the cards of a row line up. */
  children?: ReactNode;
}

const CARD = {
  position: 'relative',
  display: 'flex',
  flexDirection: 'column',
  transition: 'box-shadow .15s',
  '&:hover, &:focus-within': { boxShadow: 6 },
};

/** A card that is one link, named by its title alone. */
export function LinkCard({
  href,
  title,
  picture,
  overline,
  summary,
  children,
}: LinkCardProps): ReactNode {
  return (
    <Card component="li" sx={CARD}>
      {picture}
      <Stack spacing={1} sx={{ p: 2.5, flex: 1 }}>
        {overline && (
          <Typography variant="overline" color="primary">
            {overline}
          </Typography>
        )}
        <Typography variant="h3">
          <Link
            href={href}
            color="inherit"
            underline="none"
            sx={{ '&::after': { content: '""', position: 'absolute', inset: 0 } }}
          >
            {title}
          </Link>
        </Typography>
        {summary && (
          <Typography variant="body2" color="textSecondary">
            {summary}
          </Typography>
        )}
        <Stack spacing={1.5} sx={{ mt: 'auto', pt: 1, '&:empty': { display: 'none' } }}>
          {children}
        </Stack>
      </Stack>
    </Card>
  );
}
