import transcriptQuery from '#web/__generated__/TranscriptPageQuery$parameters.ts';
import { screen } from '#web/platform/routing/screen.tsx';
import type { FeatureRoutes } from '#web/platform/routing/zones.ts';
import { transcriptSearch } from './search.ts';

export const transcriptRoutes: FeatureRoutes = {
  public: {
    transcript: screen({
      query: transcriptQuery,
      search: transcriptSearch,
      waitsForFresh: true,
      variables: ({ code = '' }) => ({ code }),
      namespaces: ['results'],
      page: async () => (await import('./TranscriptPage.tsx')).TranscriptPage,
    }),
  },
};
