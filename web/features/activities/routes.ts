import createQuery from '#web/__generated__/ActivityCreatePageQuery$parameters.ts';
import editQuery from '#web/__generated__/ActivityEditPageQuery$parameters.ts';
import dashboardQuery from '#web/__generated__/DashboardActivitiesPageQuery$parameters.ts';
import finderQuery from '#web/__generated__/FinderPageQuery$parameters.ts';
import { byId, type Screen, screen } from '#web/platform/routing/screen.tsx';
import { listVariables } from '#web/platform/routing/search.ts';
import type { FeatureRoutes } from '#web/platform/routing/zones.ts';
import type { FinderExtras } from './FinderPage.tsx';
import { dashboardSearch, finderSearch, finderVariables } from './search.ts';

function dashboardList(scope: 'Managed' | 'AwaitingReview'): Screen {
  return screen({
    query: dashboardQuery,
    search: dashboardSearch,
    variables: (search) => listVariables({ ...search, scope }),
    namespaces: ['activities', 'spreadsheets'],
    page: async () => (await import('./DashboardActivitiesPage.tsx')).DashboardActivitiesPage,
  });
}

export const activityRoutes: FeatureRoutes = {
  public: {
    activities: screen({
      query: finderQuery,
      isPrerendered: true,
      search: finderSearch,
      variables: finderVariables,
      namespaces: ['activities'],
      page: async () => (await import('./FinderPage.tsx')).FinderPage,
      extras: async ({ month }): Promise<FinderExtras> => (month ? import('./MonthView.tsx') : {}),
    }),
  },
  dashboard: {
    activities: dashboardList('Managed'),
    pendingActivities: dashboardList('AwaitingReview'),
    'activities/create': screen({
      query: createQuery,
      namespaces: ['activities', 'forms'],
      page: async () => (await import('./editor/ActivityCreatePage.tsx')).ActivityCreatePage,
    }),
    'activities/:id/edit': screen({
      query: editQuery,
      waitsForFresh: true,
      variables: byId,
      namespaces: ['activities', 'amendments', 'forms'],
      page: async () => (await import('./editor/ActivityEditPage.tsx')).ActivityEditPage,
    }),
    'activities/:id/amend': screen({
      query: editQuery,
      waitsForFresh: true,
      variables: byId,
      namespaces: ['activities', 'amendments', 'forms'],
      page: async () => (await import('./editor/ActivityEditPage.tsx')).ActivityAmendPage,
    }),
  },
};
