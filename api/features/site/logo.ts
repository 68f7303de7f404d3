import { buffer } from 'node:stream/consumers';
import { findBranding } from '#api/platform/branding/queries.ts';
import { callerAddress } from '#api/platform/http/caller.ts';
import { rawRoute } from '#api/platform/http/route.ts';
import { workerOf } from '#api/platform/workers/caller.ts';
import { LOGO_PICTURE } from '#domain/site/logo.ts';
import { pngFraming } from '../files/tasks.ts';

const { path, width, height } = LOGO_PICTURE;

/** The client's `icon.svg`. An API may run without the client's files. */
const STANDARD_ICON = Buffer.from(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-128 -128 256 256"><rect x="-128" y="-128" width="256" height="256" rx="64" fill="#2f43c4"/><path fill="#fff" d="M0-62 96-18 0 26-96-18ZM-56 14 0 40 56 14V46C36 74-36 74-56 46Z"/><path stroke="#fcc30b" stroke-width="12" stroke-linecap="round" d="M84-14V40"/></svg>',
);

export const logoRoute = rawRoute({
  method: 'GET',
  path,
  summary: `The alliance’s logo, or the standard icon, in the middle of ${width} × ${height} pixels.`,
  access: 'public',
  produces: 'image/png',
  async handle(ctx, request, reply) {
    const { logoId } = await findBranding(ctx.db, ctx.config);
    const logo = logoId ? await buffer(await ctx.files.open(logoId)) : STANDARD_ICON;
    const png = await workerOf(ctx, callerAddress(request))(pngFraming, logo, { width, height });
    reply.header('cache-control', 'public, max-age=3600');
    return png;
  },
});
