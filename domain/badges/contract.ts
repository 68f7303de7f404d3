import { z } from 'zod';
import { allowedActionsOf } from '../access/contract.ts';
import { amendmentSchema } from '../amendments/contract.ts';
import { imageSchema } from '../files/contract.ts';
import { batchEndpoint, commandEndpoint } from '../platform/endpoint.ts';
import { date, enumOf, id, markdown, url, version, versionedInput } from '../platform/fields.ts';
import { listEndpoint } from '../platform/paging.ts';
import {
  badgeAmendInput,
  badgeCreateInput,
  badgeFilter,
  badgeRejectInput,
  badgeUpdateInput,
} from './inputs.ts';
import { badgePolicy } from './policy.ts';
import { BADGE_SORT_FIELDS, BADGE_STATUSES } from './vocabulary.ts';

export const badgeSchema = z
  .object({
    id,
    version,
    status: enumOf('BadgeStatus', BADGE_STATUSES, 'How far a badge is in its approval.').describe(
      'Only an approved badge can be awarded.',
    ),
    name: z.string().describe('The name of the achievement.'),
    description: z.string().nullable().describe('What its holder has achieved.'),
    criteria: markdown.nullable().describe('What it takes to earn it.'),
    assessment: z.string().nullable().describe('How the learning is assessed.'),
    qualityAssurance: z.string().nullable().describe('What assures its quality.'),
    tags: z.array(z.string()).describe('Skills and topics.'),
    image: imageSchema.nullable().describe('The uploaded image, if there is one.'),
    imageUrl: url.describe('The uploaded image, or else an emblem in the colours of its goals.'),
    canExpire: z.boolean().describe('Whether its assertions end on `expiryDate`.'),
    expiryDate: date.nullable().describe('The last day on which its assertions are valid.'),
    rejectionReason: z
      .string()
      .nullable()
      .describe('Why it was returned. For organisers and approvers.'),
    amendment: amendmentSchema
      .nullable()
      .describe('Its latest amendment. For organisers and approvers.'),
    activityId: id.describe('The activity that awards it.'),
    allowedActions: allowedActionsOf(badgePolicy),
  })
  .meta({
    id: 'Badge',
    description: 'The achievement that an activity awards to its participants.',
  });

export type Badge = z.infer<typeof badgeSchema>;

const command = {
  access: 'signedIn',
  input: versionedInput('Badge'),
  output: badgeSchema,
} as const;

export const badgeEndpoints = {
  getByIds: batchEndpoint('Badges', badgeSchema),
  list: listEndpoint({
    path: '/api/Badges/List',
    summary: 'The badges that match a filter.',
    access: 'public',
    filter: badgeFilter,
    sortField: enumOf('BadgeSortField', BADGE_SORT_FIELDS, 'What badges are sorted by.').default(
      'Name',
    ),
    node: badgeSchema,
  }),
  create: commandEndpoint({
    ...command,
    path: '/api/Badges/Create',
    summary: 'Begins the draft of an activity’s one badge.',
    input: badgeCreateInput,
  }),
  update: commandEndpoint({
    ...command,
    path: '/api/Badges/Update',
    summary: 'Edits a draft badge. An omitted field is unchanged, and null clears one.',
    input: badgeUpdateInput,
  }),
  submit: commandEndpoint({
    ...command,
    path: '/api/Badges/Submit',
    summary: 'Sends a complete draft badge for approval, which ends editing.',
  }),
  approve: commandEndpoint({
    ...command,
    path: '/api/Badges/Approve',
    summary: 'Approves a submitted badge, so that it can be awarded.',
  }),
  reject: commandEndpoint({
    ...command,
    path: '/api/Badges/Reject',
    summary: 'Returns a submitted badge to draft, with a reason.',
    input: badgeRejectInput,
  }),
  amend: commandEndpoint({
    ...command,
    path: '/api/Badges/Amend',
    summary: 'Proposes changes to an approved badge, which stays as it is until they are approved.',
    input: badgeAmendInput,
  }),
  approveAmendment: commandEndpoint({
    ...command,
    path: '/api/Badges/ApproveAmendment',
    summary: 'Applies a badge’s pending amendment. Assertions already signed do not change.',
  }),
  rejectAmendment: commandEndpoint({
    ...command,
    path: '/api/Badges/RejectAmendment',
    summary: 'Turns down a badge’s pending amendment, with a reason.',
    input: badgeRejectInput,
  }),
  withdrawAmendment: commandEndpoint({
    ...command,
    path: '/api/Badges/WithdrawAmendment',
    summary: 'Takes back a badge’s pending amendment.',
  }),
};
