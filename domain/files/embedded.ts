const EMBEDDED_IMAGE = /\]\(file:(fil_[0-9a-f]{32})/g;

/** The uploads that a Markdown text shows, which it writes as `![description](file:<id>)`. */
export function embeddedImageIds(markdown: string): string[] {
  return [...new Set(Array.from(markdown.matchAll(EMBEDDED_IMAGE), ([, id = '']) => id))];
}
