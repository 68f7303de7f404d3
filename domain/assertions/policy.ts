import { definePolicy, grant } from '../access/policy.ts';

export const assertionPolicy = definePolicy({
  traits: {
    holder: 'it was awarded to them',
    local: 'its activity belongs to their institution',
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
  },
});
