import { Stack, Typography } from '@mui/material';
import type { ComponentProps, ReactNode } from 'react';
import { CardGrid } from '#web/ui/lists/CardGrid.tsx';
import { MoreButton } from '#web/ui/lists/MoreButton.tsx';
import { EmptyState } from '#web/ui/lists/Results.tsx';

interface PartnerSectionProps {
  title: string;
  /** What to say when there are no cards. */
  empty: string;
  cards: ReactNode[];
  list: ComponentProps<typeof MoreButton>['list'];
}

export function PartnerSection({ title, empty, cards, list }: PartnerSectionProps): ReactNode {
  return (
    <Stack component="section" aria-label={title} spacing={2}>
      <Typography variant="h2">{title}</Typography>
      {cards.length > 0 ? <CardGrid>{cards}</CardGrid> : <EmptyState text={empty} />}
      <MoreButton list={list} count={12} />
    </Stack>
  );
}
