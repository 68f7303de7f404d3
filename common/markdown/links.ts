import { LinkifyIt } from 'linkify-it';
import type { TextNode } from './nodes.ts';

const WWW = 'www.';

/** As on GitHub: web and mail addresses, and names that begin with `www.`, but not `notes.md`. */
export const bareLinks = new LinkifyIt({ fuzzyLink: false, fuzzyEmail: true })
  .add('//', null)
  .add('ftp:', null)
  .add(WWW, {
    validate(text, position, self) {
      const asWebAddress = `//${text.slice(position - WWW.length)}`;
      return Math.max(0, self.testSchemaAt(asWebAddress, 'http:', 0) - `//${WWW}`.length);
    },
    normalize: (match) => void (match.url = `http://${match.url}`),
  });

function withBreaks(text: string): TextNode[] {
  return text
    .split(/\r\n?|\n/)
    .flatMap((line, index): TextNode[] =>
      index > 0 ? [{ tag: 'br', children: [] }, line] : [line],
    );
}

/** Text that is not Markdown, such as a reason. Its lines stay, and its addresses become links. */
export function parsePlainText(text: string): TextNode[] {
  const nodes: TextNode[][] = [];
  let from = 0;
  for (const { index, lastIndex, raw, url } of bareLinks.match(text) ?? []) {
    nodes.push(withBreaks(text.slice(from, index)), [{ tag: 'a', address: url, children: [raw] }]);
    from = lastIndex;
  }
  return [...nodes.flat(), ...withBreaks(text.slice(from))];
}
