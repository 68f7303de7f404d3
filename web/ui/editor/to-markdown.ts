import type { Node } from 'prosemirror-model';
import type { Tag, TextElement, TextNode } from '#common/markdown/nodes.ts';
import { writeMarkdown } from '#common/markdown/write.ts';
import { textIn } from './schema.ts';

function leafOf({ type, attrs, text }: Node): TextNode {
  if (text !== undefined) return text;
  if (type.name === 'br') return { tag: 'br', children: [] };
  return {
    tag: type.name === 'img' ? 'img' : 'a',
    address: textIn(attrs, 'address'),
    children: [textIn(attrs, 'text')],
  };
}

function inlineOf({ children }: Node): TextNode[] {
  return children.map((node) =>
    node.marks
      // Markdown has code around text alone.
      .filter(({ type }) => node.isText || type.name !== 'code')
      .reduceRight<TextNode>(
        (inner, { type, attrs }) =>
          type.name === 'link'
            ? { tag: 'a', address: textIn(attrs, 'address'), children: [inner] }
            : { tag: type.name as Tag, children: [inner] },
        leafOf(node),
      ),
  );
}

function itemOf({ children }: Node, isLoose: boolean): TextElement {
  const [first, ...others] = children.map(elementOf);
  const opening = !isLoose && first?.tag === 'p' ? first.children : [first ?? []].flat();
  return { tag: 'li', children: [...opening, ...others] };
}

function rowOf({ children }: Node): TextElement {
  const cells = children.map(({ attrs, children: paragraphs }): TextElement => ({
    tag: 'td',
    align: (textIn(attrs, 'align') || undefined) as TextElement['align'],
    children: paragraphs.flatMap(inlineOf),
  }));
  return { tag: 'tr', children: cells };
}

function elementOf(node: Node): TextElement {
  const { type, attrs, children } = node;
  switch (type.name) {
    case 'paragraph':
      return { tag: 'p', children: inlineOf(node) };
    case 'heading':
      return { tag: `h${textIn(attrs, 'level')}` as Tag, children: inlineOf(node) };
    case 'pre':
      return { tag: 'pre', language: textIn(attrs, 'language'), children: [node.textContent] };
    case 'ul':
    case 'ol':
      return {
        tag: type.name,
        start: Number(attrs.start),
        children: children.map((item) => itemOf(item, attrs.isLoose === true)),
      };
    case 'table':
      return { tag: 'table', children: [{ tag: 'tbody', children: children.map(rowOf) }] };
    default:
      return { tag: type.name as Tag, children: children.map(elementOf) };
  }
}

export function markdownOf({ children }: Node): string {
  return writeMarkdown(children.map(elementOf));
}
