import {
  type DOMOutputSpec,
  type MarkSpec,
  type Node,
  type NodeSpec,
  Schema,
} from 'prosemirror-model';
import { tableNodes } from 'prosemirror-tables';
import { isSafeAddress } from '#common/markdown/addresses.ts';

/** ProseMirror leaves attributes untyped. */
export const textIn = (attrs: Node['attrs'], name: string): string => String(attrs[name] ?? '');

const block = (tag: string, content: string): NodeSpec => ({
  group: 'block',
  content,
  parseDOM: [{ tag }],
  toDOM: () => [tag, 0],
});

/** As readers get them: the page and its sections own the first two levels. */
const heading: NodeSpec = {
  group: 'block',
  content: 'inline*',
  defining: true,
  attrs: { level: { default: 2 } },
  parseDOM: [1, 2, 3, 4, 5, 6].map((level) => ({
    tag: `h${level}`,
    getAttrs: (dom) => ({ level: Number(dom.dataset.level) || level }),
  })),
  toDOM: ({ attrs }) => [
    `h${Math.max(3, Number(attrs.level))}`,
    { 'data-level': textIn(attrs, 'level') },
    0,
  ],
};

const listAttrs = { start: { default: 1 }, isLoose: { default: false } };

/** Only our own markup makes one, so a picture that is pasted with a web page is never fetched. */
const atom = (kind: string, show: (text: string) => string): NodeSpec => ({
  group: 'inline',
  inline: true,
  atom: true,
  attrs: { address: {}, text: { default: '' } },
  leafText: () => '\ufffc',
  parseDOM: [
    {
      tag: `span[data-${kind}]`,
      getAttrs: ({ dataset }) => ({ address: dataset[kind], text: dataset.text }),
    },
  ],
  toDOM: ({ attrs }): DOMOutputSpec => [
    'span',
    { [`data-${kind}`]: textIn(attrs, 'address'), 'data-text': textIn(attrs, 'text') },
    show(textIn(attrs, 'text')),
  ],
});

const tables = tableNodes({
  tableGroup: 'block',
  cellContent: 'paragraph',
  cellAttributes: {
    align: {
      default: null,
      getFromDOM: ({ style }) =>
        /^(left|center|right)$/.test(style.textAlign) ? style.textAlign : null,
      setDOMAttr(align, attrs) {
        if (typeof align === 'string') attrs.style = `text-align: ${align}`;
      },
    },
  },
});

const link: MarkSpec = {
  /** `isBare` marks an address that is a link by itself, and follows its text as that is edited. */
  attrs: { address: {}, isBare: { default: false } },
  inclusive: false,
  parseDOM: [
    {
      tag: 'a[href]',
      getAttrs(dom) {
        const address = dom.getAttribute('href') ?? '';
        // Word links to its own bookmarks, which lead nowhere here.
        return isSafeAddress(address) && !address.startsWith('#_') && { address };
      },
    },
  ],
  toDOM({ attrs }) {
    const address = textIn(attrs, 'address');
    return isSafeAddress(address) ? ['a', { href: address, title: address }, 0] : ['span', 0];
  },
};

/** Everything that our Markdown can say, under the tags of `common/markdown`. */
export const schema = new Schema({
  nodes: {
    doc: { content: 'block+' },
    paragraph: block('p', 'inline*'),
    heading,
    blockquote: { ...block('blockquote', 'block+'), defining: true },
    ul: { ...block('ul', 'li+'), attrs: listAttrs },
    ol: {
      group: 'block',
      content: 'li+',
      attrs: listAttrs,
      parseDOM: [
        {
          tag: 'ol',
          getAttrs: (dom) => ({
            start: Number(/^\d{1,9}$/.exec(dom.getAttribute('start') ?? '')?.[0] ?? 1),
          }),
        },
      ],
      toDOM: ({ attrs }) => ['ol', { start: textIn(attrs, 'start') }, 0],
    },
    li: { ...block('li', 'block+'), group: undefined, defining: true },
    pre: {
      group: 'block',
      content: 'text*',
      marks: '',
      code: true,
      defining: true,
      attrs: { language: { default: '' } },
      parseDOM: [{ tag: 'pre', preserveWhitespace: 'full' }],
      toDOM: () => ['pre', ['code', 0]],
    },
    hr: { group: 'block', parseDOM: [{ tag: 'hr' }], toDOM: () => ['hr'] },
    ...tables,
    text: { group: 'inline' },
    br: {
      group: 'inline',
      inline: true,
      selectable: false,
      linebreakReplacement: true,
      leafText: () => '\n',
      parseDOM: [{ tag: 'br' }],
      toDOM: () => ['br'],
    },
    img: { ...atom('picture', (description) => description), draggable: true },
    mention: atom('mention', (name) => name),
  },
  marks: {
    link,
    strong: {
      parseDOM: [
        { tag: 'strong' },
        // Google Docs wraps all that it copies in a `b` that is not bold.
        { tag: 'b', getAttrs: ({ style }) => style.fontWeight !== 'normal' && null },
        {
          style: 'font-weight',
          getAttrs: (weight) => /^(bold(er)?|[6-9]00)$/.test(weight) && null,
        },
      ],
      toDOM: () => ['strong', 0],
    },
    em: {
      parseDOM: [{ tag: 'em' }, { tag: 'i' }, { style: 'font-style=italic' }],
      toDOM: () => ['em', 0],
    },
    s: {
      parseDOM: [
        { tag: 's' },
        { tag: 'del' },
        { tag: 'strike' },
        { style: 'text-decoration=line-through' },
      ],
      toDOM: () => ['s', 0],
    },
    code: { code: true, parseDOM: [{ tag: 'code' }], toDOM: () => ['code', 0] },
  },
});

export const { nodes, marks } = schema;
