import type { PersonalData } from '#api/platform/personal-data/hooks.ts';
import { safeName } from '#api/platform/storage/zip.ts';
import { findUploadsOf } from './queries.ts';
import { discardUploads } from './removal/service.ts';
import { scannedEntry } from './scanning.ts';
import type { StoredFile } from './tables.ts';

/** Pictures were re-encoded, so they get a new extension. */
function pathOf({ id, name, contentType }: StoredFile): string {
  const extension = contentType === 'image/webp' ? '.webp' : '';
  return `uploads/${id}-${safeName(name)}${extension}`;
}

export const personalData: PersonalData = {
  name: 'uploads',
  holdings: {
    uploads: {
      table: 'files',
      by: 'uploaderId',
      shows: ['id', 'name', 'purpose', 'size', 'createdAt'],
      onErasure: { uploaderId: null, name: '' },
    },
  },
  async entries(ctx, { id }) {
    const entries = [];
    for (const file of await findUploadsOf(ctx, id))
      entries.push(await scannedEntry(ctx, file.id, pathOf(file)));
    return entries;
  },
  // After the commit, what still uses one of them is the alliance's, such as an activity's cover.
  async erase(ctx, { id: userId }) {
    const fileIds = (await findUploadsOf(ctx, userId)).map(({ id }) => id);
    if (fileIds.length > 0) await ctx.enqueue(discardUploads, [{ fileIds }]);
  },
};
