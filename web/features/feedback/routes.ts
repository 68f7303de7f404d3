import summaryQuery from '#web/__generated__/FeedbackSummaryPageQuery$parameters.ts';
import giveQuery from '#web/__generated__/GiveFeedbackPageQuery$parameters.ts';
import { byId, screen } from '#web/platform/routing/screen.tsx';
import type { FeatureRoutes } from '#web/platform/routing/zones.ts';
import { feedbackSearch } from './search.ts';

export const feedbackRoutes: FeatureRoutes = {
  personal: {
    'myActivities/:id/feedback': screen({
      query: giveQuery,
      variables: byId,
      namespaces: ['feedback'],
      page: async () => (await import('./GiveFeedbackPage.tsx')).GiveFeedbackPage,
    }),
  },
  dashboard: {
    'activities/:id/feedback': screen({
      query: summaryQuery,
      search: feedbackSearch,
      variables: ({ page }, { id = '' }) => ({ id, page }),
      namespaces: ['feedback', 'selection', 'charts'],
      page: async () => (await import('./FeedbackSummaryPage.tsx')).FeedbackSummaryPage,
    }),
  },
};
