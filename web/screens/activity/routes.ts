import activityQuery from '#web/__generated__/ActivityPageQuery$parameters.ts';
import viewQuery from '#web/__generated__/ActivityViewPageQuery$parameters.ts';
import timetableQuery from '#web/__generated__/TimetablePageQuery$parameters.ts';
import { activitySearch } from '#web/features/activities/search.ts';
import { byId, screen } from '#web/platform/routing/screen.tsx';
import type { FeatureRoutes } from '#web/platform/routing/zones.ts';

export const activityScreens: FeatureRoutes = {
  public: {
    'activities/:id': screen({
      query: activityQuery,
      isPrerendered: true,
      search: activitySearch,
      variables: byId,
      namespaces: ['activities', 'enrollments', 'badges', 'announcements', 'timetable'],
      page: async () => (await import('./ActivityPage.tsx')).ActivityPage,
    }),
  },
  dashboard: {
    'activities/:id/view': screen({
      query: viewQuery,
      variables: byId,
      namespaces: [
        'activities',
        'badges',
        'amendments',
        'announcements',
        'selection',
        'forms',
        'timetable',
      ],
      page: async () => (await import('./ActivityViewPage.tsx')).ActivityViewPage,
    }),
    'activities/:id/timetable': screen({
      query: timetableQuery,
      variables: byId,
      namespaces: ['selection', 'timetable'],
      page: async () => (await import('./TimetablePage.tsx')).TimetablePage,
    }),
  },
};
