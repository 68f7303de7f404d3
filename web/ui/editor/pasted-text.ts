import { Fragment, type Mark, Slice } from 'prosemirror-model';
import { nodes, schema } from './schema.ts';

/** Plain text as it stands: an empty line begins a paragraph, and no character is markup. */
export function literalSlice(text: string, marks: readonly Mark[] = []): Slice {
  const paragraphs = text
    .replaceAll(/\r\n?/g, '\n')
    .split(/\n\s*\n/)
    .map((paragraph) =>
      nodes.paragraph.create(
        null,
        paragraph
          .split(/(\n)/)
          .filter(Boolean)
          .map((part) => (part === '\n' ? nodes.br.create() : schema.text(part, marks))),
      ),
    );
  return new Slice(Fragment.from(paragraphs), 1, 1);
}
