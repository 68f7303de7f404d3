import type { Tag, TextElement, TextNode } from './nodes.ts';
import { parseMarkdown } from './parse.ts';

const WITHIN_A_LINE = new Set<Tag>(['a', 'img', 'em', 'strong', 's', 'code']);
/** These seldom end in punctuation, and would run into what follows them. */
const SET_APART = /^(?:h\d|li|tr)$/;

/** A list's numbers are among what its reader sees. */
function numbered({ children, start = 1 }: TextElement): TextNode[] {
  return children.flatMap((item, index) => [` ${start + index}.`, item]);
}

function flatten(nodes: readonly TextNode[]): string {
  return nodes
    .map((node) => {
      if (typeof node === 'string') return node;
      const text = flatten(node.tag === 'ol' ? numbered(node) : node.children);
      if (WITHIN_A_LINE.has(node.tag)) return text;
      return SET_APART.test(node.tag) && /[^.,:;!?·]/.test(text.trimEnd().slice(-1))
        ? ` ${text} · `
        : ` ${text} `;
    })
    .join('');
}

/** What a reader sees of a Markdown text, on one line. For search and excerpts. */
export function plainTextOf(markdown: string): string {
  return flatten(parseMarkdown(markdown))
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/ ·$/, '')
    .normalize();
}
