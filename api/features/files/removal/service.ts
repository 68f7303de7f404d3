import type { Context, Job } from '#api/platform/context.ts';
import { inBatches } from '#api/platform/db/batches.ts';
import { expiry } from '#api/platform/personal-data/expiry.ts';
import { RETENTION } from '#domain/privacy/retention.ts';
import { deleteUnusedAmong, deleteUnusedSince, markUnused } from './queries.ts';

export const removeBytes: Job<{ fileId: string }> = {
  name: 'remove-file-bytes',
  run: ({ files }, { fileId }) => files.remove(fileId),
};

/** Rows first: the jobs commit with their deletion, so a crash or a store that is down leaves no bytes. */
function deleteFiles(ctx: Context, deleteRows: () => Promise<string[]>): Promise<number> {
  return ctx.transaction(async () => {
    const ids = await deleteRows();
    await ctx.enqueue(
      removeBytes,
      ids.map((fileId) => ({ fileId })),
    );
    return ids.length;
  });
}

/** Deletes at once those of some uploads that nothing uses. */
export const discardUploads: Job<{ fileIds: string[] }> = {
  name: 'discard-uploads',
  async run(ctx, { fileIds }) {
    await deleteFiles(ctx, () => deleteUnusedAmong(ctx, fileIds));
  },
};

export const uploadExpiry = expiry(
  'unused uploads',
  RETENTION.unusedUpload,
  async (ctx, cutoff) => {
    await markUnused(ctx);
    await inBatches(() => deleteFiles(ctx, () => deleteUnusedSince(ctx, cutoff)));
  },
);
