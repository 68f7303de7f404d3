import { buffer } from 'node:stream/consumers';
import type { Context } from '#api/platform/context.ts';
import { refuseIfAny } from '#domain/platform/errors.ts';
import { attachmentProblems } from './queries.ts';

/** The bytes of a table that the actor has uploaded. */
export async function readOwnUpload(ctx: Context, fileId: string): Promise<Buffer> {
  refuseIfAny(await attachmentProblems(ctx, { field: 'fileId', fileId, purpose: 'Table' }));
  return buffer(await ctx.files.open(fileId));
}
