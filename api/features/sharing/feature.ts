import type { Feature } from '#api/platform/feature.ts';
import { callerAddress } from '#api/platform/http/caller.ts';
import { rawRoute } from '#api/platform/http/route.ts';
import { spendAllowance } from '#api/platform/rate-limits/limiter.ts';
import { workerOf } from '#api/platform/workers/caller.ts';
import { VISITOR } from '#domain/access/actor.ts';
import { found } from '#domain/platform/errors.ts';
import { MINUTE } from '#domain/platform/time.ts';
import { drawPreview } from './pictures.ts';

const PREVIEWS = { name: 'link preview pictures', max: 2_000, windowMs: 15 * MINUTE };

const preview = rawRoute({
  method: 'GET',
  path: '/previews/:fileName',
  summary:
    'The picture for a link to a public activity, community, article or assertion, named by its id and .jpg.',
  access: 'public',
  produces: 'image/jpeg',
  async handle(ctx, request, reply) {
    const id = found(/^(\w+)\.jpg$/.exec(request.params.fileName ?? '')?.[1]);
    await spendAllowance(ctx, PREVIEWS, callerAddress(request));
    // Anyone's cache may keep the answer, so it must not depend on who asks.
    const jpeg = await drawPreview(
      { ...ctx, actor: VISITOR },
      workerOf(ctx, callerAddress(request)),
      id,
    );
    reply.header('cache-control', 'public, max-age=3600');
    return jpeg;
  },
});

export const sharing: Feature = { routes: [preview] };
