import { definePolicy, grant } from '../access/policy.ts';

export const serviceKeyPolicy = definePolicy({
  traits: {},
  grants: { view: [grant('Admin')], revoke: [grant('Admin')] },
  guards: {
    revoke: ({ revokedAt }: { revokedAt: string | null }) => (revokedAt ? 'WRONG_STATE' : null),
  },
});
