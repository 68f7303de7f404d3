import { definePolicy, grant } from '../access/policy.ts';

const administrators = [grant('LocalAdmin', 'local'), grant('Admin', 'unerased')];
// Taking over an account gives its rights, so a LocalAdmin gets none that they could not grant.
const guardians = [
  grant('LocalAdmin', 'local', 'ordinary', 'other'),
  grant('Admin', 'other', 'unerased'),
];

export const userPolicy = definePolicy({
  traits: {
    self: 'it is their own account',
    other: 'it is someone else’s account',
    confirmed: 'the account’s address is confirmed',
    active: 'the account is not suspended',
    unerased: 'the account has not been erased',
    public: 'the profile is switched on',
    listed: 'the person has chosen to be listed in the directory',
    local: 'the person belongs to their institution',
    ordinary: 'the person holds no role that only an Admin can grant',
  },
  grants: {
    view: [grant('anyone', 'confirmed'), grant('LocalAdmin', 'local'), grant('Admin')],
    find: [grant('user', 'confirmed', 'active')],
    viewProfile: [
      grant('anyone', 'confirmed', 'active', 'public'),
      grant('user', 'confirmed', 'active', 'listed'),
      grant('user', 'self'),
      ...administrators,
    ],
    browse: [grant('user', 'confirmed', 'active', 'listed')],
    writeTo: [grant('user', 'confirmed', 'active', 'listed', 'other')],
    viewPrivate: [grant('user', 'self'), ...administrators],
    edit: [grant('user', 'self'), ...guardians],
    manage: administrators,
    grantRoles: [grant('LocalAdmin', 'local', 'other'), grant('Admin', 'unerased')],
    suspend: guardians,
    recover: guardians,
    setInstitution: [grant('Admin', 'unerased')],
    erase: [grant('user', 'self', 'unerased'), grant('Admin', 'unerased')],
  },
});
