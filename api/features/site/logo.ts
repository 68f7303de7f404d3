import { buffer } from 'node:stream/consumers';
import { findBranding } from '#api/platform/branding/queries.ts';
import { callerAddress } from '#api/platform/http/caller.ts';
import { rawRoute, type Route } from '#api/platform/http/route.ts';
import { workerOf } from '#api/platform/workers/caller.ts';
import { found } from '#domain/platform/errors.ts';
import { FUNDER_PICTURE, LOGO_PICTURE } from '#domain/site/logo.ts';
import { pngFraming } from '../files/tasks.ts';

/** The client's `icon.svg`. An API may run without the client's files. */
const STANDARD_ICON = Buffer.from(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-128 -128 256 256"><rect x="-128" y="-128" width="256" height="256" rx="64" fill="#2f43c4"/><path fill="#fff" d="M0-62 96-18 0 26-96-18ZM-56 14 0 40 56 14V46C36 74-36 74-56 46Z"/><path stroke="#fcc30b" stroke-width="12" stroke-linecap="round" d="M84-14V40"/></svg>',
);

function pictureRoute(
  { path, width, height }: { path: string; width: number; height: number },
  {
    what,
    column,
    standard,
  }: { what: string; column: 'logoId' | 'funderEmblemId'; standard?: Buffer },
): Route {
  return rawRoute({
    method: 'GET',
    path,
    summary: `${what}, in the middle of ${width} × ${height} pixels.`,
    access: 'public',
    produces: 'image/png',
    async handle(ctx, request, reply) {
      const fileId = (await findBranding(ctx.db, ctx.config))[column];
      const image = fileId ? await buffer(await ctx.files.open(fileId)) : found(standard);
      const png = await workerOf(ctx, callerAddress(request))(pngFraming, image, { width, height });
      reply.header('cache-control', 'public, max-age=3600');
      return png;
    },
  });
}

export const pictureRoutes = [
  pictureRoute(LOGO_PICTURE, {
    what: 'The alliance’s logo, or the standard icon',
    column: 'logoId',
    standard: STANDARD_ICON,
  }),
  pictureRoute(FUNDER_PICTURE, { what: 'The funder’s emblem', column: 'funderEmblemId' }),
];
