import { graphql, useFragment } from 'react-relay';
import { useLocation, useOutletContext } from 'react-router';
import type {
  navigation_site$data,
  navigation_site$key,
} from '#web/__generated__/navigation_site.graphql.ts';
import type common from '#web/public/locales/en/common.json';

export interface Destination {
  href: string;
  page: keyof (typeof common)['pages'];
}

export const PUBLIC_PAGES: Destination[] = [
  { href: '/activities', page: 'activities' },
  { href: '/communities', page: 'communities' },
  { href: '/partners', page: 'partners' },
];

export const PERSONAL_PAGES: Destination[] = [
  { href: '/profile', page: 'profile' },
  { href: '/myActivities', page: 'myActivities' },
  { href: '/digitalWallet', page: 'digitalWallet' },
  { href: '/notifications', page: 'notifications' },
];

export const FOOTER_PAGES: Destination[] = [
  ...PUBLIC_PAGES,
  { href: '/verify', page: 'verify' },
  { href: '/articles', page: 'articles' },
  { href: '/guide', page: 'guide' },
  { href: '/faq', page: 'faq' },
  { href: '/support', page: 'support' },
  { href: '/contact', page: 'contact' },
  { href: '/privacy_policy', page: 'privacy' },
  { href: '/terms', page: 'terms' },
];

const DASHBOARD_PAGES: (Destination & { when?: (site: navigation_site$data) => boolean })[] = [
  { href: '/dashboard', page: 'dashboard' },
  {
    href: '/dashboard/communities',
    page: 'communitiesDashboard',
    when: (site) => site.viewerCanManageCommunities,
  },
  {
    href: '/dashboard/communityUsers',
    page: 'communityUsers',
    when: (site) => site.viewerCanModerateCommunities,
  },
  {
    href: '/dashboard/reports',
    page: 'reports',
    when: (site) => site.viewerCanModerateCommunities,
  },
  {
    href: '/dashboard/pendingCommunities',
    page: 'pendingCommunities',
    when: (site) => site.viewerCanReviewCommunities,
  },
  {
    href: '/dashboard/activities',
    page: 'activitiesDashboard',
    when: (site) => site.viewerCanManageActivities,
  },
  {
    href: '/dashboard/applicants',
    page: 'applicants',
    when: (site) => site.viewerCanManageActivities,
  },
  {
    href: '/dashboard/pendingActivities',
    page: 'pendingActivities',
    when: (site) => site.viewerCanReviewActivities,
  },
  {
    href: '/dashboard/pendingBadges',
    page: 'pendingBadges',
    when: (site) => site.viewerCanReviewBadges,
  },
  {
    href: '/dashboard/assertions',
    page: 'assertions',
    when: (site) => site.viewerCanManageAssertions,
  },
  { href: '/dashboard/users', page: 'users', when: (site) => site.viewerCanManageUsers },
  { href: '/dashboard/userRoles', page: 'userRoles', when: (site) => site.viewerCanManageUsers },
  {
    href: '/dashboard/institutions',
    page: 'institutions',
    when: (site) => site.viewerCanManageInstitutions,
  },
  {
    href: '/dashboard/serviceKeys',
    page: 'serviceKeys',
    when: (site) => site.viewerCanManageServiceKeys,
  },
  { href: '/dashboard/articles', page: 'articles', when: (site) => site.viewerCanManageContent },
  { href: '/dashboard/faq', page: 'faq', when: (site) => site.viewerCanManageContent },
  {
    href: '/dashboard/contactMessages',
    page: 'contactMessages',
    when: (site) => site.viewerCanManageContent,
  },
  {
    href: '/dashboard/sendNewsletter',
    page: 'sendNewsletter',
    when: (site) => site.viewerCanManageContent,
  },
  { href: '/dashboard/settings', page: 'settings' },
  { href: '/dashboard/issuer', page: 'issuer', when: (site) => site.viewerCanSetUp },
];

/** The dashboard's pages that are of use to the viewer. For layouts directly inside the shell. */
export function useDashboardPages(): Destination[] {
  const site = useFragment(
    graphql`
      fragment navigation_site on Site {
        viewerCanManageCommunities
        viewerCanModerateCommunities
        viewerCanReviewCommunities
        viewerCanManageContent
        viewerCanManageUsers
        viewerCanManageInstitutions
        viewerCanManageActivities
        viewerCanReviewActivities
        viewerCanReviewBadges
        viewerCanManageAssertions
        viewerCanSetUp
        viewerCanManageServiceKeys
      }
    `,
    useOutletContext<navigation_site$key | null>(),
  );
  // Roles that could not be fetched count as none.
  return DASHBOARD_PAGES.filter(({ when }) => !when || (site && when(site)));
}

/** The most specific of the destinations that the current page lies under. */
export function useCurrentHref(destinations: Destination[]): string | undefined {
  const { pathname } = useLocation();
  return destinations.findLast(({ href }) => `${pathname}/`.startsWith(`${href}/`))?.href;
}
