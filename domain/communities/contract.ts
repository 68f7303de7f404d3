import { z } from 'zod';
import { allowedActionsOf } from '../access/contract.ts';
import { imageSchema } from '../files/contract.ts';
import { batchEndpoint, commandEndpoint, nothing } from '../platform/endpoint.ts';
import {
  enumOf,
  id,
  idOf,
  instant,
  markdown,
  version,
  versionedInput,
} from '../platform/fields.ts';
import { LIMITS } from '../platform/limits.ts';
import { listByParentEndpoint, listEndpoint } from '../platform/paging.ts';
import { sdg } from '../sdgs/contract.ts';
import {
  communityCreateInput,
  communityFilter,
  communityHandOverInput,
  communityJoinInput,
  communityRequestChangesInput,
  communityRole,
  communityStatus,
  communityUpdateInput,
  joinStatus,
} from './inputs.ts';
import { communityPolicy } from './policy.ts';
import { COMMUNITY_SORT_FIELDS } from './vocabulary.ts';

export const communitySchema = z
  .object({
    id,
    version,
    status: communityStatus.describe('Only approved communities are public.'),
    name: z.string().describe('Its name.'),
    shortDescription: z.string().nullable().describe('A sentence for cards and previews.'),
    description: markdown.nullable().describe('What it is about.'),
    sdgs: z.array(sdg).describe('The goals that it works towards.'),
    thumbnailImage: imageSchema.nullable().describe('Its picture.'),
    images: z.array(imageSchema).describe('The pictures in its texts.'),
    partnerInstitutionsDetails: markdown.nullable().describe('How the partners take part in it.'),
    requiresJoinValidation: z.boolean().describe('Whether a moderator decides on each join.'),
    isForumVisible: z.boolean().describe('Whether non-members may read its forums.'),
    isHighlighted: z.boolean().describe('Whether the home page features it.'),
    isGlobal: z.boolean().describe('Whether it is the built-in community that needs no joining.'),
    providerId: id.nullable().describe('The institution that it belongs to.'),
    publishedAt: instant.nullable().describe('When it was approved.'),
    rejectionReason: z
      .string()
      .nullable()
      .describe('The changes that an approver asked for. For its owners and approvers.'),
    memberCount: z.int().describe('How many accepted members it has.'),
    viewerJoinStatus: joinStatus
      .nullable()
      .describe('Null when the caller has never asked to join.'),
    viewerRole: communityRole.nullable().describe('Null unless the caller is an accepted member.'),
    viewerIsInvited: z
      .boolean()
      .describe(
        'Whether the caller has an open invitation of their own, with which joining needs no validation.',
      ),
    viewerHasMuted: z.boolean().describe('Whether the caller has muted it.'),
    allowedActions: allowedActionsOf(communityPolicy),
  })
  .meta({ id: 'Community', description: 'People and activities gathered around a theme.' });

export type Community = z.infer<typeof communitySchema>;

const command = { access: 'signedIn', output: communitySchema } as const;
const communityId = idOf('Community');

const list = listEndpoint({
  path: '/api/Communities/List',
  summary: 'The communities that match a filter.',
  access: 'public',
  filter: communityFilter,
  sortField: enumOf(
    'CommunitySortField',
    COMMUNITY_SORT_FIELDS,
    'What communities are sorted by.',
  ).default('Name'),
  node: communitySchema,
});

export const communityEndpoints = {
  getByIds: batchEndpoint('Communities', communitySchema),
  list,
  listByProviders: listByParentEndpoint(list, {
    path: '/api/Communities/ListByProviders',
    summary: 'The communities that belong to an institution.',
  }),
  create: commandEndpoint({
    ...command,
    path: '/api/Communities/Create',
    summary: 'Creates a draft community, with the caller as its Owner.',
    input: communityCreateInput,
  }),
  update: commandEndpoint({
    ...command,
    path: '/api/Communities/Update',
    summary: 'Edits a draft or an approved community.',
    input: communityUpdateInput,
  }),
  submit: commandEndpoint({
    ...command,
    path: '/api/Communities/Submit',
    summary: 'Sends a complete draft for approval.',
    input: versionedInput('Community'),
  }),
  approve: commandEndpoint({
    ...command,
    path: '/api/Communities/Approve',
    summary: 'Publishes a submitted community.',
    input: versionedInput('Community'),
  }),
  requestChanges: commandEndpoint({
    ...command,
    path: '/api/Communities/RequestChanges',
    summary: 'Returns a submitted community to draft, with a reason.',
    input: communityRequestChangesInput,
  }),
  highlight: commandEndpoint({
    ...command,
    path: '/api/Communities/Highlight',
    summary: `Features a community on the home page, which holds ${LIMITS.highlightedCommunities}, or takes it off.`,
    input: z.object({
      id: communityId.describe('The community.'),
      isHighlighted: z.boolean().describe('Whether to feature it.'),
    }),
  }),
  delete: commandEndpoint({
    ...command,
    path: '/api/Communities/Delete',
    summary:
      'Deletes a community that has no approved activity still to end. Past activities remain.',
    input: versionedInput('Community'),
    output: nothing,
  }),
  handOver: commandEndpoint({
    ...command,
    path: '/api/Communities/HandOver',
    summary: 'Makes someone an Owner. A caller who is one becomes a Member.',
    input: communityHandOverInput,
    output: nothing,
  }),
  join: commandEndpoint({
    ...command,
    path: '/api/Communities/Join',
    summary: 'Joins a community, or asks to when it validates its members.',
    input: communityJoinInput,
  }),
  mute: commandEndpoint({
    ...command,
    path: '/api/Communities/Mute',
    summary:
      'Stops or resumes telling the caller of a community’s posts and comments. Mentions always come.',
    input: z.object({
      communityId: communityId.describe('A community of which they are a member.'),
      isMuted: z.boolean().describe('Whether to mute it.'),
    }),
  }),
  leave: commandEndpoint({
    ...command,
    path: '/api/Communities/Leave',
    summary: 'Leaves a community, or withdraws the request to join it.',
    input: z.object({ communityId: communityId.describe('The community to leave.') }),
  }),
};
