import { definePolicy, grant } from '../access/policy.ts';

export const assertionPolicy = definePolicy({
  traits: { holder: 'it was awarded to them' },
  grants: {
    // The id is unguessable, so having it means that the holder or an organiser shared it.
    view: [grant('anyone')],
    list: [grant('user', 'holder')],
  },
});
