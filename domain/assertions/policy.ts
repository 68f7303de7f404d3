import { definePolicy, grant } from '../access/policy.ts';
import { ACTIVITY_MANAGERS, ACTIVITY_TIES } from '../activities/policy.ts';
import type { Guard } from '../platform/lifecycle.ts';

const REVOKERS = [
  ...ACTIVITY_MANAGERS,
  grant('AcademicCoordinator', 'local'),
  grant('GlobalAcademicCoordinator'),
];

const isLive: Guard<{ revokedAt: string | null }> = ({ revokedAt }) =>
  revokedAt === null ? null : 'ASSERTION_REVOKED';

export const assertionPolicy = definePolicy({
  traits: {
    holder: 'it was awarded to them',
    ...ACTIVITY_TIES,
    homeStudent: 'its holder belongs to their institution',
  },
  grants: {
    // The id is unguessable, so having it means that the holder or an organiser shared it.
    view: [grant('anyone')],
    // Finding it without its id, and seeing its holder's address.
    list: [
      grant('user', 'holder'),
      grant('Admin'),
      grant('ReadAssertions', 'local'),
      grant('ReadAssertions', 'homeStudent'),
    ],
    viewInternals: [grant('user', 'holder'), ...REVOKERS],
    revoke: REVOKERS,
    reissue: ACTIVITY_MANAGERS,
    share: [grant('user', 'holder')],
  },
  guards: { revoke: isLive, reissue: isLive, share: isLive },
});
