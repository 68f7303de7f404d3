import { idInAddress, isSafeAddress } from '#common/markdown/addresses.ts';
import { parsePlainText } from '#common/markdown/links.ts';
import { charactersOf, type TextElement, type TextNode } from '#common/markdown/nodes.ts';
import { parseMarkdown } from '#common/markdown/parse.ts';
import { type Markup, markup } from '#common/markup.ts';

const CELL = 'padding:4px 10px;border:1px solid #e0e3ef';

/** A mail has no address of its own to resolve ours against. */
function absolute(address: string, publicUrl?: string): string | null {
  const [fileId, userId] = [idInAddress(address, 'File'), idInAddress(address, 'User')];
  const path = (fileId && `/files/${fileId}`) ?? (userId && `/profile/${userId}`) ?? address;
  return isSafeAddress(path) && URL.canParse(path, publicUrl)
    ? new URL(path, publicUrl).href
    : null;
}

function elementHtml(element: TextElement, publicUrl?: string): Markup {
  const { tag, children, address = '', start = 1, align = 'left' } = element;
  const inside = htmlOf(children, publicUrl);
  const url = absolute(address, publicUrl);
  // Loading a remote picture would tell its host who is reading.
  if (tag === 'img' && idInAddress(address, 'File'))
    return markup`<img src="${url}" alt="${charactersOf(children)}" style="max-width:100%">`;
  if (tag === 'a' || tag === 'img')
    return url ? markup`<a href="${url}">${children.length > 0 ? inside : url}</a>` : inside;
  if (tag === 'br' || tag === 'hr') return markup`<${tag}>`;
  if (tag === 'ol') return markup`<ol start="${start}">${inside}</ol>`;
  if (tag === 'table') return markup`<table style="border-collapse:collapse">${inside}</table>`;
  if (tag === 'th' || tag === 'td')
    return markup`<${tag} style="${CELL};text-align:${align}">${inside}</${tag}>`;
  return markup`<${tag}>${inside}</${tag}>`;
}

function htmlOf(nodes: readonly TextNode[], publicUrl?: string): Markup {
  return markup`${nodes.map((node) => (typeof node === 'string' ? node : elementHtml(node, publicUrl)))}`;
}

/** Plain text for a mail's HTML, with its lines kept and its addresses as links. */
export function linkedHtmlOf(text: string): Markup {
  return htmlOf(parsePlainText(text));
}

/** Markdown for both parts of a mail. The plain part is the source, with whole addresses. */
export function richTextOf(markdown: string, publicUrl: string): { text: string; html: Markup } {
  const text = markdown
    .replace(/\]\(file:(\w+)/g, (_, id: string) => `](/files/${id}`)
    .replace(/\]\(\/(?!\/)/g, () => `](${publicUrl}/`);
  return { text, html: htmlOf(parseMarkdown(markdown), publicUrl) };
}
