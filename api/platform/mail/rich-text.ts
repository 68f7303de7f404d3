import { micromark } from 'micromark';
import { Markup } from '#domain/platform/markup.ts';

const RENDERED_KEPT = 4;
const rendered = new Map<string, string>();

/** A newsletter renders the same few texts thousands of times. */
function render(markdown: string): string {
  const html = rendered.get(markdown) ?? micromark(markdown);
  if (!rendered.has(markdown) && rendered.size >= RENDERED_KEPT) rendered.clear();
  rendered.set(markdown, html);
  return html;
}

/** Markdown for both parts of a mail. Raw HTML stays text, and remote pictures become links. */
export function richTextOf(markdown: string, publicUrl: string): { text: string; html: Markup } {
  const text = markdown
    .replace(/\]\(file:(\w+)/g, (_, id: string) => `](/files/${id}`)
    .replace(/\]\(\/(?!\/)/g, () => `](${publicUrl}/`);
  // What the pattern captures, micromark has already escaped.
  const html = render(text).replace(
    /<img src="([^"]*)" alt="([^"]*)"[^>]*>/g,
    (_, source: string, alt: string) =>
      source.startsWith(`${publicUrl}/files/`)
        ? `<img src="${source}" alt="${alt}" style="max-width:100%">`
        : `<a href="${source}">${alt || source}</a>`,
  );
  return { text, html: new Markup(html) };
}
