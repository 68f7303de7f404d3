import type { ReactNode } from 'react';
import { Markdown } from './Markdown.tsx';
import { Panel } from './Panel.tsx';
import type { Pictures } from './TextNodes.tsx';

/** A titled section of a user's text, or nothing when they wrote none. */
export function MarkdownPanel({
  title,
  text,
  images,
}: {
  title: string;
  text?: string | null;
  images?: Pictures;
}): ReactNode {
  return text ? (
    <Panel title={title}>
      <Markdown images={images}>{text}</Markdown>
    </Panel>
  ) : null;
}
