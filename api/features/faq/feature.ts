import type { Feature } from '#api/platform/feature.ts';
import { route } from '#api/platform/http/route.ts';
import { faqEndpoints as endpoints } from '#domain/faq/contract.ts';
import { findQuestions, findTopics } from './queries.ts';
import { deleteFromFaq, saveQuestion, saveTopic } from './service.ts';

export const faq: Feature = {
  routes: [
    route(endpoints.get, (ctx) => findTopics(ctx)),
    route(endpoints.getTopics, (ctx, { ids }) => findTopics(ctx, ids)),
    route(endpoints.getQuestions, (ctx, { ids }) => findQuestions(ctx, ids)),
    route(endpoints.saveTopic, saveTopic),
    route(endpoints.saveQuestion, saveQuestion),
    route(endpoints.deleteTopic, (ctx, { id }) => deleteFromFaq(ctx, 'faqTopics', id)),
    route(endpoints.deleteQuestion, (ctx, { id }) => deleteFromFaq(ctx, 'faqQuestions', id)),
  ],
};
