import applicantsQuery from '#web/__generated__/ApplicantsPageQuery$parameters.ts';
import committeeQuery from '#web/__generated__/CommitteePageQuery$parameters.ts';
import placesQuery from '#web/__generated__/PlacesPageQuery$parameters.ts';
import { byId, type Screen, screen } from '#web/platform/routing/screen.tsx';
import type { FeatureRoutes } from '#web/platform/routing/zones.ts';
import { type StaffScope, applicantsSearch, applicantsVariables } from './search.ts';

function applicants(scope: StaffScope): Screen {
  return screen({
    query: applicantsQuery,
    search: applicantsSearch,
    variables: (search) => applicantsVariables(scope, search),
    namespaces: [
      'enrollments',
      'selection',
      'assertions',
      'activities',
      'announcements',
      'spreadsheets',
      'audit',
    ],
    page: async () => (await import('./ApplicantsPage.tsx')).ApplicantsPage,
  });
}

export const selectionRoutes: FeatureRoutes = {
  dashboard: {
    applicants: applicants('Managed'),
    ourStudents: applicants('HomeStudents'),
    reviews: applicants('Reviewing'),
    'activities/:id/places': screen({
      query: placesQuery,
      waitsForFresh: true,
      variables: byId,
      namespaces: ['selection'],
      page: async () => (await import('./PlacesPage.tsx')).PlacesPage,
    }),
    'activities/:id/committee': screen({
      query: committeeQuery,
      waitsForFresh: true,
      variables: byId,
      namespaces: ['selection', 'enrollments'],
      page: async () => (await import('./CommitteePage.tsx')).CommitteePage,
    }),
  },
};
