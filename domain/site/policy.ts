import { type ActionOf, definePolicy, type Grant, grant } from '../access/policy.ts';
import { activityPolicy } from '../activities/policy.ts';
import { badgePolicy } from '../badges/policy.ts';
import { COMMUNITY_CREATORS, communityPolicy } from '../communities/policy.ts';
import { HOME_ROLES } from '../enrollments/policy.ts';
import { institutionPolicy } from '../institutions/policy.ts';
import { READING_SCOPES } from '../platform/key-scopes.ts';
import { serviceKeyPolicy } from '../service-keys/policy.ts';
import { userPolicy } from '../users/policy.ts';

/** Everyone who could do an action on at least some item. */
function holdersOf(grants: readonly Grant<string>[]): Grant<never>[] {
  return grants.map(({ to }) => grant(to));
}

export const CONTENT_MANAGERS = ['Admin', 'CommunicationAdmin'] as const;

/** Which parts of the site are of use to someone. Each item's own policy still decides. */
export const sitePolicy = definePolicy({
  traits: {
    author: 'there is a community in which they may create activities',
    organiser: 'they organise an activity',
    reviewer: 'they are on an activity’s committee',
    communityOwner: 'they own or administer a community',
    communityModerator: 'they moderate a community',
  },
  grants: {
    manageUsers: holdersOf(userPolicy.rules.grants.manage),
    manageInstitutions: holdersOf(institutionPolicy.rules.grants.manage),
    grantReservedRoles: [grant('Admin')],
    setUp: [grant('Admin')],
    readAudit: [grant('Admin')],
    readReport: [
      grant('user', 'organiser'),
      ...HOME_ROLES.map((role) => grant(role)),
      grant('Admin'),
    ],
    readWholeReport: [grant('Admin')],
    manageContent: CONTENT_MANAGERS.map((role) => grant(role)),
    createCommunities: COMMUNITY_CREATORS,
    manageCommunities: [
      ...COMMUNITY_CREATORS,
      grant('user', 'communityOwner'),
      grant('LocalAdmin'),
      grant('CommunicationAdmin'),
    ],
    moderateCommunities: [grant('user', 'communityModerator')],
    reviewCommunities: holdersOf(communityPolicy.rules.grants.review),
    createActivities: [grant('user', 'author')],
    manageActivities: [
      grant('user', 'author'),
      grant('user', 'organiser'),
      grant('LocalAdmin'),
      grant('Admin'),
    ],
    reviewActivities: holdersOf(activityPolicy.rules.grants.review),
    followStudents: HOME_ROLES.map((role) => grant(role)),
    scoreApplications: [grant('user', 'reviewer')],
    manageServiceKeys: holdersOf(serviceKeyPolicy.rules.grants.view),
    readChanges: [grant('Admin'), ...READING_SCOPES.map((scope) => grant(scope))],
    writeExternalDrafts: [grant('WriteDrafts'), grant('ManageActivities')],
    manageAssertions: [
      grant('user', 'organiser'),
      grant('LocalAdmin'),
      grant('AcademicCoordinator'),
      grant('GlobalAcademicCoordinator'),
      grant('Admin'),
    ],
    reviewBadges: holdersOf(badgePolicy.rules.grants.review),
  },
});

export type SiteAction = ActionOf<typeof sitePolicy>;
