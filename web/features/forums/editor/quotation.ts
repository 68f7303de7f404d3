import { parsePlainText } from '#common/markdown/links.ts';
import type { TextNode } from '#common/markdown/nodes.ts';
import { parseMarkdown } from '#common/markdown/parse.ts';
import { snippetOf } from '#common/markdown/snippet.ts';
import { writeMarkdown } from '#common/markdown/write.ts';
import type { Quoted } from './quoting.ts';

/** A post may be longer than a whole comment. */
const LONGEST = 1_000;

/** Only its uploader may show a picture, and a mention would tell its person once more. */
function withoutTies(nodes: readonly TextNode[]): TextNode[] {
  return nodes.flatMap((node) => {
    if (typeof node === 'string') return node;
    if (node.tag === 'img' || node.address?.startsWith('user:')) return node.children;
    return { ...node, children: withoutTies(node.children) };
  });
}

export function quotationOf({ author, markdown, selected }: Quoted): string {
  const excerpt = selected || (markdown.length > LONGEST && snippetOf(markdown, '')[0]?.text);
  const words = excerpt
    ? [{ tag: 'p' as const, children: parsePlainText(excerpt) }]
    : withoutTies(parseMarkdown(markdown));
  const name: TextNode = { tag: 'p', children: [{ tag: 'strong', children: [author] }] };
  return writeMarkdown([{ tag: 'blockquote', children: [name, ...words] }]);
}
