import type { ComponentProps, ReactNode } from 'react';
import { Cover } from '#web/ui/Cover.tsx';

/** Articles have no goals of their own, so they share two goals' colours. */
export function ArticleCover(cover: Omit<ComponentProps<typeof Cover>, 'sdgs'>): ReactNode {
  return <Cover {...cover} sdgs={['PartnershipsForTheGoals', 'AffordableAndCleanEnergy']} />;
}
