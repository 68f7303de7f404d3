import MarkdownIt, { type Token } from 'markdown-it';
import { LIMITS } from '#domain/platform/limits.ts';
import { passedMarkdownLimit } from '#domain/platform/markdown-limits.ts';
import { bareLinks, parsePlainText } from './links.ts';
import { charactersOf, type Tag, type TextElement, type TextNode } from './nodes.ts';

const parser = new MarkdownIt({ html: false, linkify: true });
parser.linkify = bareLinks;
// Its own rule would refuse our `file:` addresses. Whoever shows an address judges it.
parser.validateLink = () => true;

function elementOf(token: Token): TextElement {
  const text = (name: string): string | undefined => token.attrGet(name)?.toString();
  const start = text('start');
  return {
    tag: token.tag as Tag,
    children: [],
    address: text('href') ?? text('src'),
    start: start === undefined ? undefined : Number(start),
    align: text('style')?.replace('text-align:', '') as TextElement['align'],
  };
}

function leavesOf(token: Token): TextNode[] {
  switch (token.type) {
    case 'inline':
      return treeOf(token.children ?? [], LIMITS.markdown.depth);
    case 'softbreak':
    case 'hardbreak':
      return [{ tag: 'br', children: [] }];
    case 'hr':
      return [{ tag: 'hr', children: [] }];
    case 'image':
      return [
        {
          ...elementOf(token),
          children: [charactersOf(treeOf(token.children ?? [], 0))].filter(Boolean),
        },
      ];
    case 'code_inline':
      return [{ tag: 'code', children: [token.content] }];
    case 'code_block':
    case 'fence':
      return [
        {
          tag: 'pre',
          language: token.info.trim() || undefined,
          children: [{ tag: 'code', children: [token.content.replace(/\n$/, '')] }],
        },
      ];
    default:
      return token.content ? [token.content] : [];
  }
}

/** Past `deepest`, elements give only their content: emphasis within emphasis looks no different. */
function treeOf(tokens: readonly Token[], deepest = Infinity): TextNode[] {
  const root: TextNode[] = [];
  const open = [root];
  // The paragraphs of a tight list are hidden.
  for (const token of tokens.filter(({ hidden }) => !hidden)) {
    const siblings = open.at(-1) ?? root;
    if (token.nesting === -1) open.pop();
    else if (token.nesting === 0) for (const leaf of leavesOf(token)) siblings.push(leaf);
    else if (open.length > deepest) open.push(siblings);
    else {
      const element = elementOf(token);
      siblings.push(element);
      open.push(element.children);
    }
  }
  return root;
}

/**
 * Our one dialect: GitHub's, with Enter as a line break, and raw HTML as text. A text past the
 * limits, which an earlier release may have stored, is taken as plain text.
 */
export function parseMarkdown(text: string): TextNode[] {
  return passedMarkdownLimit(text)
    ? [{ tag: 'p', children: parsePlainText(text) }]
    : treeOf(parser.parse(text, {}));
}
