import { micromark } from 'micromark';
import { Markup } from '#domain/platform/markup.ts';

/** Markdown for both parts of a mail. Raw HTML stays text, and remote pictures become links. */
export function richTextOf(markdown: string, publicUrl: string): { text: string; html: Markup } {
  const text = markdown
    .replace(/\]\(file:(\w+)/g, (_, id: string) => `](/files/${id}`)
    .replace(/\]\(\/(?!\/)/g, () => `](${publicUrl}/`);
  // What the pattern captures, micromark has already escaped.
  const html = micromark(text).replace(
    /<img src="([^"]*)" alt="([^"]*)"[^>]*>/g,
    (_, source: string, alt: string) =>
      source.startsWith(`${publicUrl}/files/`)
        ? `<img src="${source}" alt="${alt}" style="max-width:100%">`
        : `<a href="${source}">${alt || source}</a>`,
  );
  return { text, html: new Markup(html) };
}
