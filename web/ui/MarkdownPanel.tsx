import type { ReactNode } from 'react';
import { Markdown } from './Markdown.tsx';
import { Panel } from './Panel.tsx';

/** A titled section of a user's text, or nothing when they wrote none. */
export function MarkdownPanel({ title, text }: { title: string; text?: string | null }): ReactNode {
  return text ? (
    <Panel title={title}>
      <Markdown>{text}</Markdown>
    </Panel>
  ) : null;
}
