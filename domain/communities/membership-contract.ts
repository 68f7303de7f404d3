import { z } from 'zod';
import { allowedActionsOf } from '../access/contract.ts';
import { bulkEndpoint, bulkInput } from '../platform/bulk.ts';
import { batchEndpoint, commandEndpoint } from '../platform/endpoint.ts';
import { enumOf, id, instant, version } from '../platform/fields.ts';
import { listEndpoint } from '../platform/paging.ts';
import {
  communityRole,
  joinStatus,
  membershipAssignRoleInput,
  membershipFilter,
} from './inputs.ts';
import { membershipPolicy } from './policy.ts';
import { MEMBERSHIP_DECISIONS, MEMBERSHIP_SORT_FIELDS } from './vocabulary.ts';

export const membershipSchema = z
  .object({
    id,
    version,
    communityId: id.describe('The community.'),
    userId: id.describe('The person.'),
    status: joinStatus.describe('Where they stand.'),
    role: communityRole.describe('Their role, which is Member unless they are accepted.'),
    reason: z.string().nullable().describe('Why they wanted to join.'),
    acceptedTerms: z
      .boolean()
      .describe('Whether they accepted the terms. False for an Owner who never asked to join.'),
    requestedAt: instant.describe('When they last joined or asked to.'),
    isLastOwner: z.boolean().describe('Whether they must hand over before they can step down.'),
    allowedActions: allowedActionsOf(membershipPolicy),
  })
  .meta({ id: 'Membership', description: 'A person’s place in a community.' });

export type Membership = z.infer<typeof membershipSchema>;

export const membershipEndpoints = {
  getByIds: batchEndpoint('Memberships', membershipSchema),
  list: listEndpoint({
    path: '/api/Memberships/List',
    summary: 'The members and applicants of the communities that the caller moderates.',
    access: 'signedIn',
    filter: membershipFilter,
    sortField: enumOf(
      'MembershipSortField',
      MEMBERSHIP_SORT_FIELDS,
      'What memberships are sorted by.',
    ).default('ApplicationDate'),
    node: membershipSchema,
  }),
  decide: bulkEndpoint({
    path: '/api/Memberships/Decide',
    summary: 'Makes one decision on one or many memberships, with a result for each.',
    input: bulkInput('Membership').extend({
      decision: enumOf(
        'MembershipDecision',
        MEMBERSHIP_DECISIONS,
        'Accept or Decline a request; Remove a member, who may come back; Ban someone, who may not; Unban them.',
      ).describe('What to do with each.'),
    }),
  }),
  assignRole: commandEndpoint({
    path: '/api/Memberships/AssignRole',
    summary: 'Changes a member’s role. The last Owner keeps theirs.',
    access: 'signedIn',
    input: membershipAssignRoleInput,
    output: membershipSchema,
  }),
};
