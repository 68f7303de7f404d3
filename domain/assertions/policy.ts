import { definePolicy, grant } from '../access/policy.ts';
import { ACTIVITY_MANAGERS, ACTIVITY_TIES, KEY_TRAITS } from '../activities/policy.ts';
import type { Guard } from '../platform/lifecycle.ts';

const REVOKERS = [
  ...ACTIVITY_MANAGERS,
  grant('AcademicCoordinator', 'local'),
  grant('GlobalAcademicCoordinator'),
];

interface Standing {
  revokedAt: string | null;
  /** Null once the holder's account has been erased. */
  enrollmentId: string | null;
}

const isLive: Guard<Standing> = ({ revokedAt }) =>
  revokedAt === null ? null : 'ASSERTION_REVOKED';
const isReissuable: Guard<Standing> = (assertion) =>
  assertion.enrollmentId === null ? 'WRONG_STATE' : isLive(assertion);

export const assertionPolicy = definePolicy({
  traits: {
    holder: 'it was awarded to them',
    ...ACTIVITY_TIES,
    ...KEY_TRAITS,
    homeStudent: 'its holder belongs to their institution',
  },
  grants: {
    // The id is unguessable, so having it means that the holder or an organiser shared it.
    view: [grant('anyone')],
    // Finding it without its id, and seeing its holder's address.
    list: [
      grant('user', 'holder'),
      grant('Admin'),
      grant('ReadAssertions', 'local', 'unlimited'),
      grant('ReadAssertions', 'homeStudent'),
    ],
    viewStudentNumber: [
      grant('user', 'holder'),
      grant('Admin'),
      grant('ReadAssertions', 'homeStudent'),
    ],
    viewInternals: [grant('user', 'holder'), ...REVOKERS],
    revoke: REVOKERS,
    reissue: ACTIVITY_MANAGERS,
    share: [grant('user', 'holder')],
  },
  guards: { revoke: isLive, reissue: isReissuable, share: isLive },
});
