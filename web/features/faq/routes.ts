import editorQuery from '#web/__generated__/FaqEditorPageQuery$parameters.ts';
import query from '#web/__generated__/FaqPageQuery$parameters.ts';
import { screen } from '#web/platform/routing/screen.tsx';
import type { FeatureRoutes } from '#web/platform/routing/zones.ts';
import { faqSearch } from './search.ts';

export const faqRoutes: FeatureRoutes = {
  public: {
    faq: screen({
      query,
      isPrerendered: true,
      search: faqSearch,
      namespaces: ['content'],
      page: async () => (await import('./FaqPage.tsx')).FaqPage,
    }),
  },
  dashboard: {
    faq: screen({
      query: editorQuery,
      namespaces: ['content'],
      page: async () => (await import('./FaqEditorPage.tsx')).FaqEditorPage,
    }),
  },
};
