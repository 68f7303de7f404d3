/** The size that link previews show without cropping. */
export const PREVIEW_SIZE = { width: 1200, height: 630 };

/** In place of an id, for pages that are not about one item. */
export const WHOLE_SITE = 'site';

export function previewPath(id: string): string {
  return `/previews/${id}.jpg`;
}
