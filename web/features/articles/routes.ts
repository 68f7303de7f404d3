import articleQuery from '#web/__generated__/ArticlePageQuery$parameters.ts';
import editorQuery from '#web/__generated__/ArticlesEditorPageQuery$parameters.ts';
import listQuery from '#web/__generated__/ArticlesPageQuery$parameters.ts';
import { byId, screen } from '#web/platform/routing/screen.tsx';
import type { FeatureRoutes } from '#web/platform/routing/zones.ts';
import { articlesSearch } from './search.ts';

export const articleRoutes: FeatureRoutes = {
  public: {
    articles: screen({
      query: listQuery,
      isPrerendered: true,
      search: articlesSearch,
      variables: ({ page, pageSize }) => ({ page, pageSize }),
      namespaces: ['content'],
      page: async () => (await import('./ArticlesPage.tsx')).ArticlesPage,
    }),
    'articles/:id': screen({
      query: articleQuery,
      isPrerendered: true,
      variables: byId,
      namespaces: ['content'],
      page: async () => (await import('./ArticlePage.tsx')).ArticlePage,
    }),
  },
  dashboard: {
    articles: screen({
      query: editorQuery,
      search: articlesSearch,
      variables: ({ page, pageSize }) => ({ page, pageSize }),
      namespaces: ['content'],
      page: async () => (await import('./ArticlesEditorPage.tsx')).ArticlesEditorPage,
    }),
  },
};
