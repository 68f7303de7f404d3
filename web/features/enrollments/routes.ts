import myActivitiesQuery from '#web/__generated__/MyActivitiesPageQuery$parameters.ts';
import { screen } from '#web/platform/routing/screen.tsx';
import { listVariables } from '#web/platform/routing/search.ts';
import type { FeatureRoutes } from '#web/platform/routing/zones.ts';
import { myActivitiesSearch } from './search.ts';

export const enrollmentRoutes: FeatureRoutes = {
  personal: {
    myActivities: screen({
      query: myActivitiesQuery,
      search: myActivitiesSearch,
      variables: ({ titlePattern, ...search }) =>
        listVariables({ ...search, activityNamePattern: titlePattern }),
      namespaces: ['enrollments', 'activities', 'calendars', 'timetable'],
      page: async () => (await import('./MyActivitiesPage.tsx')).MyActivitiesPage,
    }),
  },
};
