import type { Feature } from '#api/platform/feature.ts';
import { route } from '#api/platform/http/route.ts';
import { searchEndpoints as endpoints } from '#domain/search/contract.ts';
import { findHits } from './hits.ts';
import { countHits, pageOfHits, readSiteSearch } from './queries.ts';

export const search: Feature = {
  routes: [
    route(endpoints.list, async (ctx, request) => {
      const reading = await readSiteSearch(ctx, request.search);
      const shown = { stems: reading.stems, language: request.language ?? 'en' };
      return pageOfHits(ctx, request, { reading, load: (ids) => findHits(ctx, ids, shown) });
    }),
    route(endpoints.summarise, async (ctx, request) => {
      const reading = await readSiteSearch(ctx, request.search);
      return { correctedSearch: reading.correctedSearch, counts: await countHits(ctx, reading) };
    }),
  ],
};
