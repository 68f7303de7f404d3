import { definePolicy, grant } from '../access/policy.ts';

export const rolePolicy = definePolicy({
  traits: {
    own: 'it is their own role',
    other: 'it is someone else’s role',
    local: 'its holder belongs to their institution',
    delegated: 'it is not Admin, LocalAdmin, CommunicationAdmin or a Global role',
    pending: 'it is still a request',
  },
  grants: {
    view: [grant('user', 'own'), grant('LocalAdmin', 'local'), grant('Admin')],
    approve: [grant('LocalAdmin', 'local', 'delegated', 'other'), grant('Admin')],
    delete: [
      grant('user', 'own', 'pending'),
      grant('LocalAdmin', 'local', 'delegated'),
      grant('Admin'),
    ],
  },
  guards: {
    approve: ({ isValidated }: { isValidated: boolean }) => (isValidated ? 'WRONG_STATE' : null),
  },
});
