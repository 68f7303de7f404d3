import { definePolicy, grant } from '../access/policy.ts';
import type { Instant } from '../platform/time.ts';

interface ReportSituation {
  reportedAt: Instant | null;
  reportClosedAt: Instant | null;
}

const JUDGES = [
  grant('LocalAdmin', 'reported', 'local', 'uninvolved'),
  grant('Admin', 'reported', 'uninvolved'),
];

export const directMessagePolicy = definePolicy({
  traits: {
    sender: 'they wrote it',
    recipient: 'it has been delivered to them',
    reported: 'its recipient has reported it',
    local: 'its sender belongs to their institution',
    uninvolved: 'they did not write it',
  },
  grants: {
    view: [grant('user', 'sender'), grant('user', 'recipient'), ...JUDGES],
    reply: [grant('user', 'recipient')],
    report: [grant('user', 'recipient')],
    viewReport: [grant('user', 'recipient'), ...JUDGES],
    judge: JUDGES,
  },
  guards: {
    report: ({ reportedAt }: ReportSituation) => (reportedAt ? 'ALREADY_REPORTED' : null),
    judge: ({ reportClosedAt }: ReportSituation) => (reportClosedAt ? 'WRONG_STATE' : null),
  },
});
