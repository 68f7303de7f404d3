// oxfmt-ignore
export type Tag =
  | 'p' | 'h1' | 'h2' | 'h3' | 'h4' | 'h5' | 'h6' | 'blockquote' | 'ul' | 'ol' | 'li' | 'pre' | 'hr'
  | 'table' | 'thead' | 'tbody' | 'tr' | 'th' | 'td'
  | 'a' | 'img' | 'em' | 'strong' | 's' | 'code' | 'br';

export interface TextElement {
  tag: Tag;
  /** A picture's are its description. */
  children: TextNode[];
  /** A link's or a picture's, as it was written: whoever shows it must judge it. */
  address?: string;
  /** The first number of a list. */
  start?: number;
  align?: 'left' | 'center' | 'right';
  /** What follows the opening fence of a block of code. Readers do not see it. */
  language?: string;
}

/** A user's text, parsed. Pages, mail and excerpts are all made from this, so they cannot differ. */
export type TextNode = string | TextElement;

/** The characters alone. */
export function charactersOf(nodes: readonly TextNode[]): string {
  return nodes
    .map((node) => (typeof node === 'string' ? node : charactersOf(node.children)))
    .join('');
}
