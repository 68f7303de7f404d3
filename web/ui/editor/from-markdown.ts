import type { Mark, Node } from 'prosemirror-model';
import { charactersOf, type TextElement, type TextNode } from '#common/markdown/nodes.ts';
import { parseMarkdown } from '#common/markdown/parse.ts';
import { isBareLink } from '#common/markdown/write-line.ts';
import { blocksOf, rowsOf } from '#common/markdown/write.ts';
import { marks, nodes, schema } from './schema.ts';

function inlineOf(children: readonly TextNode[], around: readonly Mark[] = []): Node[] {
  return children.flatMap((node): Node[] => {
    if (typeof node === 'string')
      return node ? [schema.text(node.replace(/[\r\n]/g, ' '), around)] : [];
    const { tag, address = '' } = node;
    const text = charactersOf(node.children);
    if (tag === 'br') return [nodes.br.create(null, null, around)];
    if (tag === 'img') return [nodes.img.create({ address, text }, null, around)];
    const isMention =
      address.startsWith('user:') &&
      text.startsWith('@') &&
      node.children.every((each) => typeof each === 'string');
    if (isMention) return [nodes.mention.create({ address, text }, null, around)];
    const mark =
      tag === 'a'
        ? marks.link.create({ address, isBare: isBareLink(text, address) })
        : schema.mark(tag);
    return inlineOf(node.children, mark.addToSet(around));
  });
}

function contentOf(children: readonly TextNode[]): Node[] {
  const blocks = blocksOf(children).map(nodeOf);
  return blocks.length > 0 ? blocks : [nodes.paragraph.create()];
}

function cellOf({ tag, align, children }: TextElement): Node {
  const type = tag === 'th' ? nodes.table_header : nodes.table_cell;
  return type.create({ align: align ?? null }, nodes.paragraph.create(null, inlineOf(children)));
}

function nodeOf(block: TextElement): Node {
  const { tag, children, start = 1, language = '' } = block;
  switch (tag) {
    case 'p':
      return nodes.paragraph.create(null, inlineOf(children));
    case 'hr':
      return nodes.hr.create();
    case 'pre': {
      const code = charactersOf(children);
      return nodes.pre.create({ language }, code ? schema.text(code) : null);
    }
    case 'blockquote':
    case 'li':
      return nodes[tag].create(null, contentOf(children));
    case 'ul':
    case 'ol': {
      const isLoose = blocksOf(children).some((item) =>
        item.children.some((each) => typeof each !== 'string' && each.tag === 'p'),
      );
      return nodes[tag].create({ start, isLoose }, contentOf(children));
    }
    case 'table':
      return nodes.table.create(
        null,
        rowsOf(block).map((cells) => nodes.table_row.create(null, cells.map(cellOf))),
      );
    default:
      return nodes.heading.create({ level: Number(tag[1]) }, inlineOf(children));
  }
}

/** Made from the parse that readers get, so the editor cannot show anything else. */
export function documentOf(markdown: string): Node {
  return nodes.doc.create(null, contentOf(parseMarkdown(markdown)));
}
