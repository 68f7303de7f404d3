import { buffer } from 'node:stream/consumers';
import type { Context } from '#api/platform/context.ts';
import type { RunTask } from '#api/platform/workers/pool.ts';
import { goalsOfEmblem } from '../badges/emblem.ts';
import { emblemDrawing } from '../badges/tasks.ts';
import { pngConversion } from '../files/tasks.ts';
import type { AssertionRecord } from './queries/read.ts';

const IMAGE_SIZE = 512;

export async function storedPng(ctx: Context, run: RunTask, fileId: string): Promise<Buffer> {
  return run(pngConversion, await buffer(await ctx.files.open(fileId)), IMAGE_SIZE);
}

export function pngOf(ctx: Context, run: RunTask, { imagePath }: AssertionRecord): Promise<Buffer> {
  const fileName = imagePath.slice(imagePath.lastIndexOf('/') + 1);
  const goals = goalsOfEmblem(fileName);
  return goals ? run(emblemDrawing, goals) : storedPng(ctx, run, fileName);
}
