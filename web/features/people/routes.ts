import messagesQuery from '#web/__generated__/MessagesPageQuery$parameters.ts';
import peopleQuery from '#web/__generated__/PeoplePageQuery$parameters.ts';
import reportedQuery from '#web/__generated__/ReportedMessagesPageQuery$parameters.ts';
import { screen } from '#web/platform/routing/screen.tsx';
import { listVariables } from '#web/platform/routing/search.ts';
import type { FeatureRoutes } from '#web/platform/routing/zones.ts';
import { messagesSearch, peopleSearch, reportedSearch } from './search.ts';

export const peopleRoutes: FeatureRoutes = {
  personal: {
    people: screen({
      query: peopleQuery,
      search: peopleSearch,
      variables: listVariables,
      namespaces: ['people'],
      page: async () => (await import('./PeoplePage.tsx')).PeoplePage,
    }),
    messages: screen({
      query: messagesQuery,
      search: messagesSearch,
      variables: ({ tab, page, pageSize }) => ({
        page,
        pageSize,
        isBlocked: tab === 'Blocked',
        box: tab === 'Blocked' ? null : tab,
      }),
      namespaces: ['people'],
      page: async () => (await import('./messages/MessagesPage.tsx')).MessagesPage,
    }),
  },
  dashboard: {
    reportedMessages: screen({
      query: reportedQuery,
      search: reportedSearch,
      variables: ({ page, pageSize }) => ({ page, pageSize }),
      namespaces: ['people'],
      page: async () => (await import('./messages/ReportedMessagesPage.tsx')).ReportedMessagesPage,
    }),
  },
};
