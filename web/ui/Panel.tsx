import { Box, Card, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Boundaries } from './Boundaries.tsx';

interface PanelProps {
  title?: string;
  /** Moves it up past the panels beside it, when a phone puts two columns into one. */
  isPressing?: boolean;
  children: ReactNode;
}

export function Panel({ title, isPressing, children }: PanelProps): ReactNode {
  return (
    <Card component="section" sx={{ p: { xs: 2, sm: 3 }, order: isPressing ? -2 : 0 }}>
      <Stack spacing={2.5}>
        {title && (
          <Typography variant="h3" component="h2">
            {title}
          </Typography>
        )}
        {children}
      </Stack>
    </Card>
  );
}

/** On a phone the two columns become one, in which a child's `order` can move it past the other's. */
const COLUMN = { display: { xs: 'contents', sm: 'flex' }, minWidth: 0 };

/** Content with a narrower column beside it, which comes first on a phone. */
export function WithAside({
  aside,
  isSticky,
  children,
}: {
  aside: ReactNode;
  /** Keeps the narrow column in sight while the other scrolls. */
  isSticky?: boolean;
  children: ReactNode;
}): ReactNode {
  return (
    <Box
      sx={{
        display: { xs: 'grid', sm: 'flex' },
        gridTemplateColumns: 'minmax(0, 1fr)',
        flexDirection: 'row-reverse',
        flexWrap: 'wrap',
        gap: 3,
        alignItems: 'start',
      }}
    >
      <Stack
        spacing={3}
        sx={{
          ...COLUMN,
          flex: '1 1 300px',
          '&:empty': { display: 'none' },
          ...(isSticky && { position: { md: 'sticky' }, top: 16 }),
          '& .MuiStack-root > .MuiButton-root': { flexGrow: 1 },
        }}
      >
        <Boundaries>{aside}</Boundaries>
      </Stack>
      <Stack spacing={3} sx={{ ...COLUMN, flex: '12 1 480px' }}>
        <Boundaries>{children}</Boundaries>
      </Stack>
    </Box>
  );
}

/** Fields side by side where there is room. */
export function Columns({ children }: { children: ReactNode }): ReactNode {
  return (
    <Box
      sx={{
        display: 'grid',
        gap: 2.5,
        gridTemplateColumns: 'repeat(auto-fit, minmax(min(220px, 100%), 1fr))',
      }}
    >
      {children}
    </Box>
  );
}
