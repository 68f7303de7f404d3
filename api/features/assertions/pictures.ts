import { buffer } from 'node:stream/consumers';
import { findBranding } from '#api/platform/branding/queries.ts';
import type { Context } from '#api/platform/context.ts';
import type { RunTask } from '#api/platform/workers/pool.ts';
import type { UiLanguage } from '#domain/platform/languages.ts';
import { statementIn } from '#domain/site/funding.ts';
import { goalsOfEmblem } from '../badges/emblem.ts';
import { emblemDrawing } from '../badges/tasks.ts';
import { pngConversion } from '../files/tasks.ts';
import type { PrintedBrand } from './certificate/brand.ts';
import type { AssertionRecord } from './queries/read.ts';

const IMAGE_SIZE = 512;

async function storedPng(ctx: Context, run: RunTask, fileId: string): Promise<Buffer> {
  return run(pngConversion, await buffer(await ctx.files.open(fileId)), IMAGE_SIZE);
}

export function pngOf(ctx: Context, run: RunTask, { imagePath }: AssertionRecord): Promise<Buffer> {
  const fileName = imagePath.slice(imagePath.lastIndexOf('/') + 1);
  const goals = goalsOfEmblem(fileName);
  return goals ? run(emblemDrawing, goals) : storedPng(ctx, run, fileName);
}

export async function printedBrand(
  ctx: Context,
  run: RunTask,
  language: UiLanguage,
): Promise<PrintedBrand> {
  const { name, colour, logoId, funderEmblemId, fundingStatement } = await findBranding(
    ctx.db,
    ctx.config,
  );
  return {
    name,
    colour,
    logo: logoId ? await storedPng(ctx, run, logoId) : null,
    funderEmblem: funderEmblemId ? await storedPng(ctx, run, funderEmblemId) : null,
    fundingStatement: statementIn(language, fundingStatement),
  };
}
