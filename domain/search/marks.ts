import { fold } from '../platform/words.ts';

export interface SnippetPart {
  text: string;
  isMatch: boolean;
}

/** A stem this short would begin too many other words. */
const SHORTEST_PREFIX = 3;

/** Sets apart the words of a text that begin with one of a search's folded stems. */
export function markWords(text: string, stems: readonly string[]): SnippetPart[] {
  const parts: SnippetPart[] = [];
  for (const piece of text.match(/[\p{L}\p{M}\p{N}]+|[^\p{L}\p{M}\p{N}]+/gu) ?? []) {
    const word = fold(piece);
    const isMatch = stems.some((stem) =>
      stem.length < SHORTEST_PREFIX ? word === stem : word.startsWith(stem),
    );
    const last = parts.at(-1);
    if (last?.isMatch === isMatch) last.text += piece;
    else parts.push({ text: piece, isMatch });
  }
  return parts;
}
