import { Card, Link, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Marked } from '../Marked.tsx';

interface LinkCardProps {
  href: string;
  title: string;
  picture: ReactNode;
  overline?: string | null;
  summary?: string | null;
  children?: ReactNode;
}

/** Its four parts are rows of the grid around it, so that they line up with its neighbours'. */
const CARD = {
  position: 'relative',
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  gridTemplateRows: 'subgrid',
  gridRow: 'span 4',
  rowGap: 0,
  transition: 'box-shadow .15s, border-color .15s',
  '&:hover, &:focus-within': { boxShadow: 4, borderColor: 'primary.main' },
};

const SUMMARY = {
  display: '-webkit-box',
  WebkitBoxOrient: 'vertical',
  WebkitLineClamp: 3,
  overflow: 'hidden',
  alignSelf: 'start',
  mx: 2,
  mt: 0.75,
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
      <div>{picture}</div>
      <Stack spacing={0.5} sx={{ px: 2, pt: 2 }}>
        {overline && (
          <Typography variant="body2" color="primary" sx={{ fontWeight: 700 }}>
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
            <Marked>{title}</Marked>
          </Link>
        </Typography>
      </Stack>
      <Typography variant="body2" color="textSecondary" sx={SUMMARY}>
        <Marked>{summary ?? ''}</Marked>
      </Typography>
      <Stack spacing={1.5} sx={{ p: 2, '&:empty': { pt: 0 } }}>
        {children}
      </Stack>
    </Card>
  );
}
