import type { ReactNode } from 'react';
import { parsePlainText } from '#common/markdown/links.ts';
import { TextNodes } from './TextNodes.tsx';

/** A user's text that is not Markdown, such as a reason. Its lines stay, and its addresses are links. */
export function PlainText({ children }: { children: string }): ReactNode {
  return <TextNodes nodes={parsePlainText(children)} />;
}
