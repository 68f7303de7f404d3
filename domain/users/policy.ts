import { definePolicy, grant } from '../access/policy.ts';

export const userPolicy = definePolicy({
  traits: {
    self: 'it is their own account',
    confirmed: 'the account’s address is confirmed',
    local: 'the person belongs to their institution',
  },
  grants: {
    view: [grant('anyone', 'confirmed'), grant('Admin')],
    viewPrivate: [grant('user', 'self'), grant('LocalAdmin', 'local'), grant('Admin')],
  },
});
