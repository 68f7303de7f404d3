import { Button, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { CardGrid } from './lists/CardGrid.tsx';

interface ShelfProps {
  title: string;
  /** Where the rest of them are. */
  href?: string;
  /** What holds the items. A grid of cards by default. */
  as?: typeof CardGrid;
  children?: ReactNode[];
}

/** A few items under a heading, or nothing when there are none. */
export function Shelf({ title, href, as: List = CardGrid, children }: ShelfProps): ReactNode {
  const { t } = useTranslation();
  if (!children?.length) return null;
  return (
    <Stack component="section" aria-label={title} spacing={2} sx={{ minWidth: 0 }}>
      <Stack
        direction="row"
        sx={{ minHeight: 37, justifyContent: 'space-between', alignItems: 'center' }}
      >
        <Typography variant="h2">{title}</Typography>
        {href && (
          <Button href={href} sx={{ flex: 'none' }}>
            {t('list.seeAll')}
          </Button>
        )}
      </Stack>
      <List>{children}</List>
    </Stack>
  );
}
