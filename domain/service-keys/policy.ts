import { definePolicy, grant } from '../access/policy.ts';
import { kindsOpenTo } from '../webhooks/vocabulary.ts';

interface KeySituation {
  status: string;
  scopes: readonly string[];
}

export const serviceKeyPolicy = definePolicy({
  traits: {},
  grants: { view: [grant('Admin')], revoke: [grant('Admin')], useWebhook: [grant('Admin')] },
  guards: {
    revoke: ({ status }: KeySituation) => (status === 'Revoked' ? 'WRONG_STATE' : null),
    useWebhook: ({ status, scopes }: KeySituation) =>
      status === 'Active' && kindsOpenTo(scopes).length > 0 ? null : 'WRONG_STATE',
  },
});
