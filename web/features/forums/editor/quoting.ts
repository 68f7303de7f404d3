import { createContext } from 'react';

export interface Quoted {
  author: string;
  markdown: string;
  /** The words of it that the reader has selected, if any. */
  selected: string;
}

/** Puts a quotation in the thread's box for a comment. Null where there is no such box. */
export const Quoting = createContext<((quoted: Quoted) => void) | null>(null);
