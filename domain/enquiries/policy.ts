import { definePolicy, grant } from '../access/policy.ts';
import { ACTIVITY_MANAGERS, ACTIVITY_TIES } from '../activities/policy.ts';

export const enquiryPolicy = definePolicy({
  traits: { ...ACTIVITY_TIES, asker: 'they asked it' },
  grants: {
    view: [grant('user', 'asker'), ...ACTIVITY_MANAGERS],
    answer: ACTIVITY_MANAGERS,
  },
  guards: {
    answer: ({ answer }: { answer: string | null }) =>
      answer === null ? null : 'ALREADY_ANSWERED',
  },
});
