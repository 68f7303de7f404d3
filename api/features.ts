import { factors } from './features/accounts/factors/feature.ts';
import { accounts } from './features/accounts/feature.ts';
import { activities } from './features/activities/feature.ts';
import { amendments } from './features/amendments/feature.ts';
import { announcements } from './features/announcements/feature.ts';
import { annualReport } from './features/annual-report/feature.ts';
import { articles } from './features/articles/feature.ts';
import { assertions } from './features/assertions/feature.ts';
import { attendance } from './features/attendance/feature.ts';
import { audit } from './features/audit/feature.ts';
import { badges } from './features/badges/feature.ts';
import { calendars } from './features/calendars/feature.ts';
import { changes } from './features/changes/feature.ts';
import { communities } from './features/communities/feature.ts';
import { confirmations } from './features/confirmations/feature.ts';
import { contact } from './features/contact/feature.ts';
import { enquiries } from './features/enquiries/feature.ts';
import { enrollments } from './features/enrollments/feature.ts';
import { faq } from './features/faq/feature.ts';
import { federation } from './features/federation/feature.ts';
import { feedback } from './features/feedback/feature.ts';
import { files } from './features/files/feature.ts';
import { forms } from './features/forms/feature.ts';
import { forums } from './features/forums/feature.ts';
import { home } from './features/home/feature.ts';
import { institutions } from './features/institutions/feature.ts';
import { mailbox } from './features/mailbox/feature.ts';
import { newsletters } from './features/newsletters/feature.ts';
import { notifications } from './features/notifications/feature.ts';
import { pages } from './features/pages/feature.ts';
import { people } from './features/people/feature.ts';
import { privacy } from './features/privacy/feature.ts';
import { quotas } from './features/quotas/feature.ts';
import { recognitions } from './features/recognitions/feature.ts';
import { results } from './features/results/feature.ts';
import { reviews } from './features/reviews/feature.ts';
import { roles } from './features/roles/feature.ts';
import { saves } from './features/saves/feature.ts';
import { search } from './features/search/feature.ts';
import { security } from './features/security/feature.ts';
import { selection } from './features/selection/feature.ts';
import { serviceKeys } from './features/service-keys/feature.ts';
import { setup } from './features/setup/feature.ts';
import { sharing } from './features/sharing/feature.ts';
import { site } from './features/site/feature.ts';
import { spreadsheets } from './features/spreadsheets/feature.ts';
import { statistics } from './features/statistics/feature.ts';
import { syndication } from './features/syndication/feature.ts';
import { timetable } from './features/timetable/feature.ts';
import { transcripts } from './features/transcripts/feature.ts';
import { users } from './features/users/feature.ts';
import { webhooks } from './features/webhooks/feature.ts';
import { embeddedUpkeep } from './platform/db/upkeep.ts';
import type { Feature } from './platform/feature.ts';
import { bundleRoute } from './platform/http/bundle-route.ts';
import type { Route } from './platform/http/route.ts';
import { commandReceipts } from './platform/idempotency/once.ts';
import { counterExpiry } from './platform/rate-limits/limiter.ts';
import { keyRingReading } from './platform/tokens/key-ring.ts';

const ALL_BUT_PRIVACY: readonly Feature[] = [
  { sweeps: [counterExpiry, embeddedUpkeep, keyRingReading] },
  commandReceipts,
  // First, so that it keeps what it counts of a person before any other feature erases it.
  annualReport,
  accounts,
  factors,
  activities,
  amendments,
  assertions,
  attendance,
  audit,
  badges,
  calendars,
  changes,
  communities,
  // Before enrollments, so that an amendment asks the home universities before it offers any place.
  confirmations,
  enrollments,
  forms,
  quotas,
  reviews,
  selection,
  timetable,
  results,
  recognitions,
  transcripts,
  announcements,
  enquiries,
  saves,
  search,
  home,
  feedback,
  files,
  federation,
  forums,
  people,
  institutions,
  mailbox,
  notifications,
  articles,
  contact,
  faq,
  pages,
  newsletters,
  statistics,
  roles,
  security,
  setup,
  serviceKeys,
  sharing,
  site,
  spreadsheets,
  syndication,
  users,
  webhooks,
];

export const FEATURES: readonly Feature[] = [...ALL_BUT_PRIVACY, privacy(ALL_BUT_PRIVACY)];

const FEATURE_ROUTES = FEATURES.flatMap(({ routes = [] }) => routes);

export const ROUTES: readonly Route[] = [...FEATURE_ROUTES, bundleRoute(FEATURE_ROUTES)];
