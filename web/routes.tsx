import type { RouteObject } from 'react-router';
import { accountRoutes } from './features/accounts/routes.ts';
import { activityRoutes } from './features/activities/routes.ts';
import { annualReportRoutes } from './features/annual-report/routes.ts';
import { articleRoutes } from './features/articles/routes.ts';
import { assertionRoutes } from './features/assertions/routes.ts';
import { attendanceRoutes } from './features/attendance/routes.ts';
import { auditRoutes } from './features/audit/routes.ts';
import { badgeRoutes } from './features/badges/routes.ts';
import { communityRoutes } from './features/communities/routes.ts';
import { contactRoutes } from './features/contact/routes.ts';
import { enquiryRoutes } from './features/enquiries/routes.ts';
import { enrollmentRoutes } from './features/enrollments/routes.ts';
import { faqRoutes } from './features/faq/routes.ts';
import { federationRoutes } from './features/federation/routes.ts';
import { feedbackRoutes } from './features/feedback/routes.ts';
import { forumRoutes } from './features/forums/routes.ts';
import { institutionRoutes } from './features/institutions/routes.ts';
import { newsletterRoutes } from './features/newsletters/routes.ts';
import { notificationRoutes } from './features/notifications/routes.ts';
import { pageRoutes } from './features/pages/routes.ts';
import { peopleRoutes } from './features/people/routes.ts';
import { recognitionRoutes } from './features/recognitions/routes.ts';
import { resultRoutes } from './features/results/routes.ts';
import { roleRoutes } from './features/roles/routes.ts';
import { searchRoutes } from './features/search/routes.ts';
import { securityRoutes } from './features/security/routes.ts';
import { selectionRoutes } from './features/selection/routes.ts';
import { serviceKeyRoutes } from './features/service-keys/routes.ts';
import { dashboardLayout, personalLayout, shell } from './features/shell/routes.ts';
import { siteRoutes } from './features/site/routes.ts';
import { transcriptRoutes } from './features/transcripts/routes.ts';
import { userRoutes } from './features/users/routes.ts';
import { type FeatureRoutes, routesOfZone } from './platform/routing/zones.ts';
import { activityScreens } from './screens/activity/routes.ts';
import { communityScreens } from './screens/community/routes.ts';
import { partnerScreens } from './screens/partners/routes.ts';
import { profileScreens } from './screens/profile/routes.ts';
import { savedScreens } from './screens/saved/routes.ts';
import { NotFound } from './ui/NotFound.tsx';
import { RouteError } from './ui/RouteError.tsx';

const FEATURES: FeatureRoutes[] = [
  accountRoutes,
  activityRoutes,
  annualReportRoutes,
  assertionRoutes,
  attendanceRoutes,
  auditRoutes,
  badgeRoutes,
  communityRoutes,
  enquiryRoutes,
  enrollmentRoutes,
  forumRoutes,
  federationRoutes,
  feedbackRoutes,
  institutionRoutes,
  notificationRoutes,
  articleRoutes,
  contactRoutes,
  faqRoutes,
  pageRoutes,
  peopleRoutes,
  newsletterRoutes,
  recognitionRoutes,
  resultRoutes,
  roleRoutes,
  searchRoutes,
  securityRoutes,
  selectionRoutes,
  serviceKeyRoutes,
  siteRoutes,
  transcriptRoutes,
  userRoutes,
  activityScreens,
  communityScreens,
  partnerScreens,
  profileScreens,
  savedScreens,
];

export const routes: RouteObject[] = [
  {
    ...shell,
    ErrorBoundary: RouteError,
    children: [
      {
        // A boundary of their own keeps the header in place when a page fails.
        ErrorBoundary: RouteError,
        children: [
          ...routesOfZone(FEATURES, 'public'),
          { ...personalLayout, children: routesOfZone(FEATURES, 'personal') },
          { ...dashboardLayout, path: 'dashboard', children: routesOfZone(FEATURES, 'dashboard') },
          { path: '*', Component: NotFound },
        ],
      },
    ],
  },
];
