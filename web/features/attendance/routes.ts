import attendanceQuery from '#web/__generated__/AttendancePageQuery$parameters.ts';
import doorQuery from '#web/__generated__/DoorPageQuery$parameters.ts';
import ticketQuery from '#web/__generated__/TicketPageQuery$parameters.ts';
import { byId, screen } from '#web/platform/routing/screen.tsx';
import type { FeatureRoutes } from '#web/platform/routing/zones.ts';
import { doorSearch, registerSearch, registerVariables } from './search.ts';

export const attendanceRoutes: FeatureRoutes = {
  personal: {
    'door/:id': screen({
      query: doorQuery,
      search: doorSearch,
      variables: registerVariables,
      namespaces: ['attendance'],
      page: async () => (await import('./DoorPage.tsx')).DoorPage,
    }),
    'myActivities/:id/ticket': screen({
      query: ticketQuery,
      variables: byId,
      namespaces: ['attendance', 'timetable'],
      page: async () => (await import('./TicketPage.tsx')).TicketPage,
    }),
  },
  dashboard: {
    'activities/:id/attendance': screen({
      query: attendanceQuery,
      search: registerSearch,
      waitsForFresh: true,
      variables: registerVariables,
      namespaces: ['attendance', 'selection'],
      page: async () => (await import('./AttendancePage.tsx')).AttendancePage,
    }),
  },
};
