import { buffer } from 'node:stream/consumers';
import type { Context } from '#api/platform/context.ts';
import type { RunTask } from '#api/platform/workers/pool.ts';
import { markup } from '#common/markup.ts';
import type { Image } from '#domain/files/contract.ts';
import { foundOne, Refusal } from '#domain/platform/errors.ts';
import { kindOfId } from '#domain/platform/ids.ts';
import { type Sdg, SDGS } from '#domain/sdgs/vocabulary.ts';
import { ARTICLE_GOALS, coverArt, NIGHT } from '#domain/sharing/cover-art.ts';
import { PREVIEW_SIZE, WHOLE_SITE } from '#domain/sharing/previews.ts';
import { findActivities } from '../activities/queries/read.ts';
import { findArticles } from '../articles/queries.ts';
import { pngOf } from '../assertions/pictures.ts';
import { getAssertion } from '../assertions/queries/read.ts';
import { findCommunities } from '../communities/queries/read.ts';
import { jpegConversion } from '../files/tasks.ts';

const COLUMNS = 4;

function drawCover(id: string, sdgs: readonly Sdg[]): Buffer {
  const { ground, tiles } = coverArt(id, sdgs, COLUMNS);
  const paths = tiles.map(
    ({ d, fill, opacity, transform }) =>
      markup`<path d="${d}" fill="${fill}" opacity="${opacity}" transform="${transform}"/>`,
  );
  const svg = markup`<svg xmlns="http://www.w3.org/2000/svg" width="${PREVIEW_SIZE.width}"
    height="${PREVIEW_SIZE.height}" viewBox="0 0 ${COLUMNS} 2" preserveAspectRatio="none">
    <rect width="${COLUMNS}" height="2" fill="${ground}"/>${paths}</svg>`;
  return Buffer.from(svg.source);
}

async function pictureOf(ctx: Context, run: RunTask, id: string): Promise<Buffer> {
  const coverOf = async (image: Image | null, sdgs: readonly Sdg[]): Promise<Buffer> =>
    image ? buffer(await ctx.files.open(image.fileId)) : drawCover(id, sdgs);

  if (id === WHOLE_SITE) return drawCover(id, SDGS.toReversed());
  switch (kindOfId(id)) {
    case 'Activity': {
      const { additionalImage, thumbnailImage, sdgs } = foundOne(await findActivities(ctx, [id]));
      return coverOf(additionalImage ?? thumbnailImage, sdgs);
    }
    case 'Community': {
      const { thumbnailImage, sdgs } = foundOne(await findCommunities(ctx, [id]));
      return coverOf(thumbnailImage, sdgs);
    }
    case 'Article':
      return coverOf(foundOne(await findArticles(ctx, [id])).image, ARTICLE_GOALS);
    case 'Assertion':
      return pngOf(ctx, run, await getAssertion(ctx, id));
    default:
      throw new Refusal('NOT_FOUND');
  }
}

/** A JPEG, because not every site that shows previews reads WebP, and none reads SVG. */
export async function drawPreview(ctx: Context, run: RunTask, id: string): Promise<Buffer> {
  const picture = await pictureOf(ctx, run, id);
  const isBadge = kindOfId(id) === 'Assertion';
  const background = isBadge ? '#fff' : NIGHT;
  return run(jpegConversion, picture, {
    ...PREVIEW_SIZE,
    fit: isBadge ? 'contain' : 'cover',
    background,
  });
}
