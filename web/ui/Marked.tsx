import { createContext, type ReactNode, use } from 'react';
import { markWords, type SnippetPart } from '#domain/search/marks.ts';

/** What the words that a list was searched for begin with. */
export const SearchedStems = createContext<readonly string[]>([]);

export function MarkedParts({ parts }: { parts: readonly SnippetPart[] }): ReactNode {
  return parts.map(({ text, isMatch }, index) =>
    isMatch ? <mark key={index}>{text}</mark> : text,
  );
}

/** A text of a listed item, with the words that the search matched. */
export function Marked({ children }: { children: string }): ReactNode {
  const stems = use(SearchedStems);
  return stems.length > 0 ? <MarkedParts parts={markWords(children, stems)} /> : children;
}
