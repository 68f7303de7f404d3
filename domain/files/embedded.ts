const EMBEDDED_IMAGE = /\]\(file:(fil_[0-9a-f]{32})/g;
const WHOLE_IMAGE = /!?\[(?:\\.|[^[\]\\]){0,600}\]\(file:(fil_[0-9a-f]{32})[^()]{0,600}\)/g;

/** The uploads that a Markdown text shows, which it writes as `![description](file:<id>)`. */
export function embeddedImageIds(markdown: string): string[] {
  return [...new Set(Array.from(markdown.matchAll(EMBEDDED_IMAGE), ([, id = '']) => id))];
}

/** Takes some uploads out of a Markdown text, with their descriptions. */
export function withoutImages(markdown: string, fileIds: ReadonlySet<string>): string {
  return markdown.replace(WHOLE_IMAGE, (image, id: string) => (fileIds.has(id) ? '' : image));
}
