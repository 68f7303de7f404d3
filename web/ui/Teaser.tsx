import { Link, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';

interface TeaserProps {
  href: string;
  title: string;
  details: (string | false | null | undefined)[];
  picture?: ReactNode;
}

/** A line of a short list inside a panel. All of it is one link. */
export function Teaser({ href, title, details, picture }: TeaserProps): ReactNode {
  return (
    <Stack direction="row" spacing={1.5} sx={{ position: 'relative', alignItems: 'center' }}>
      {picture}
      <div>
        <Link
          href={href}
          color="inherit"
          underline="hover"
          sx={{ fontWeight: 650, '&::after': { content: '""', position: 'absolute', inset: 0 } }}
        >
          {title}
        </Link>
        <Typography variant="body2" color="textSecondary">
          {details.filter(Boolean).join(' · ')}
        </Typography>
      </div>
    </Stack>
  );
}
