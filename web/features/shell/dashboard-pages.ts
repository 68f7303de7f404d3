import { graphql, useFragment } from 'react-relay';
import { useOutletContext } from 'react-router';
import type {
  dashboardPages_site$data,
  dashboardPages_site$key,
} from '#web/__generated__/dashboardPages_site.graphql.ts';
import type { Destination, Section } from './navigation.ts';

/* oxlint-disable relay/unused-fields -- the rule cannot see that `site[needs]` reads them. */
const fragment = graphql`
  fragment dashboardPages_site on Site {
    viewerCanManageCommunities
    viewerCanModerateCommunities
    viewerCanReviewCommunities
    viewerCanManageContent
    viewerCanManageUsers
    viewerCanManageInstitutions
    viewerCanManageActivities
    viewerCanReviewActivities
    viewerCanFollowStudents
    viewerCanScoreApplications
    viewerCanReviewBadges
    viewerCanManageAssertions
    viewerCanSetUp
    viewerCanManageServiceKeys
    viewerCanReadAudit
    viewerCanReadReport
  }
`;

type Ability = keyof dashboardPages_site$data & `viewerCan${string}`;
type Entry = [path: string, page: Destination['page'], needs?: Ability];

const SECTIONS: { name?: Section['name']; entries: Entry[] }[] = [
  { entries: [['', 'dashboard']] },
  {
    name: 'activities',
    entries: [
      ['/activities', 'activitiesDashboard', 'viewerCanManageActivities'],
      ['/applicants', 'applicants', 'viewerCanManageActivities'],
      ['/enquiries', 'enquiries', 'viewerCanManageActivities'],
      ['/ourStudents', 'ourStudents', 'viewerCanFollowStudents'],
      ['/reviews', 'reviews', 'viewerCanScoreApplications'],
      ['/pendingActivities', 'pendingActivities', 'viewerCanReviewActivities'],
      ['/annualReport', 'annualReport', 'viewerCanReadReport'],
    ],
  },
  {
    name: 'communities',
    entries: [
      ['/communities', 'communitiesDashboard', 'viewerCanManageCommunities'],
      ['/communityUsers', 'communityUsers', 'viewerCanModerateCommunities'],
      ['/reports', 'reports', 'viewerCanModerateCommunities'],
      ['/pendingCommunities', 'pendingCommunities', 'viewerCanReviewCommunities'],
    ],
  },
  {
    name: 'badges',
    entries: [
      ['/pendingBadges', 'pendingBadges', 'viewerCanReviewBadges'],
      ['/assertions', 'assertions', 'viewerCanManageAssertions'],
      ['/issuer', 'issuer', 'viewerCanSetUp'],
    ],
  },
  {
    name: 'people',
    entries: [
      ['/users', 'users', 'viewerCanManageUsers'],
      ['/userRoles', 'userRoles', 'viewerCanManageUsers'],
      ['/reportedMessages', 'reportedMessages', 'viewerCanManageUsers'],
      ['/institutions', 'institutions', 'viewerCanManageInstitutions'],
    ],
  },
  {
    name: 'content',
    entries: [
      ['/articles', 'articles', 'viewerCanManageContent'],
      ['/faq', 'faq', 'viewerCanManageContent'],
      ['/contactMessages', 'contactMessages', 'viewerCanManageContent'],
      ['/sendNewsletter', 'sendNewsletter', 'viewerCanManageContent'],
    ],
  },
  {
    name: 'system',
    entries: [
      ['/settings', 'settings'],
      ['/security', 'security', 'viewerCanSetUp'],
      ['/serviceKeys', 'serviceKeys', 'viewerCanManageServiceKeys'],
      ['/audit', 'audit', 'viewerCanReadAudit'],
    ],
  },
];

/** The dashboard's pages that are of use to the viewer. For a layout directly inside the shell. */
export function useDashboardSections(): Section[] {
  // Roles that could not be fetched count as none.
  const site = useFragment(fragment, useOutletContext<dashboardPages_site$key | null>());
  return SECTIONS.map(({ name, entries }) => ({
    name,
    pages: entries
      .filter(([, , needs]) => !needs || site?.[needs])
      .map(([path, page]) => ({ href: `/dashboard${path}`, page })),
  })).filter(({ pages }) => pages.length > 0);
}
