import { definePolicy, grant } from '../access/policy.ts';

export const institutionPolicy = definePolicy({
  traits: {},
  grants: { view: [grant('anyone')], manage: [grant('Admin')] },
});
