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
      variables: ({ titlePattern, ...search }) => {
        const list = listVariables({ ...search, activityNamePattern: titlePattern });
        return {
          ...list,
          isUnfiltered: list.page === 1 && !Object.values(list.filter).some(Boolean),
        };
      },
      namespaces: ['enrollments', 'activities', 'calendars', 'timetable', 'home'],
      page: async () => (await import('./MyActivitiesPage.tsx')).MyActivitiesPage,
    }),
  },
};
