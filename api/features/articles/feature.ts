import type { Feature } from '#api/platform/feature.ts';
import { route } from '#api/platform/http/route.ts';
import { articleEndpoints as endpoints } from '#domain/articles/contract.ts';
import { findArticles, listArticles } from './queries.ts';
import { deleteArticle, saveArticle } from './service.ts';

export const articles: Feature = {
  routes: [
    route(endpoints.getByIds, (ctx, { ids }) => findArticles(ctx, ids)),
    route(endpoints.list, listArticles),
    route(endpoints.save, saveArticle),
    route(endpoints.delete, deleteArticle),
  ],
};
