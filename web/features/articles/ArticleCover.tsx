import type { ComponentProps, ReactNode } from 'react';
import { ARTICLE_GOALS } from '#domain/sharing/cover-art.ts';
import { Cover } from '#web/ui/Cover.tsx';

export function ArticleCover(cover: Omit<ComponentProps<typeof Cover>, 'sdgs'>): ReactNode {
  return <Cover {...cover} sdgs={ARTICLE_GOALS} />;
}
