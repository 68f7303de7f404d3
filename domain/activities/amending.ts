import { commandEndpoint } from '../platform/endpoint.ts';
import { versionedInput } from '../platform/fields.ts';
import { activitySchema } from './contract.ts';
import { activityAmendInput, activityRejectInput } from './inputs.ts';

const command = {
  access: 'signedIn',
  input: versionedInput('Activity'),
  output: activitySchema,
} as const;

export const activityAmendmentEndpoints = {
  propose: commandEndpoint({
    ...command,
    path: '/api/Activities/Amend',
    summary:
      'Proposes changes to an approved activity, which stays as it is until they are approved.',
    input: activityAmendInput,
  }),
  approve: commandEndpoint({
    ...command,
    path: '/api/Activities/ApproveAmendment',
    summary: 'Applies an activity’s pending amendment, and tells its applicants and participants.',
  }),
  reject: commandEndpoint({
    ...command,
    path: '/api/Activities/RejectAmendment',
    summary: 'Turns down an activity’s pending amendment, with a reason.',
    input: activityRejectInput,
  }),
  withdraw: commandEndpoint({
    ...command,
    path: '/api/Activities/WithdrawAmendment',
    summary: 'Takes back an activity’s pending amendment.',
  }),
};
