import { z } from 'zod';
import { allowedActionsOf } from '../access/contract.ts';
import { imageSchema } from '../files/contract.ts';
import { batchEndpoint, commandEndpoint } from '../platform/endpoint.ts';
import {
  acceptedTermsInput,
  clearable,
  enumOf,
  id,
  idOf,
  instant,
  markdown,
  searchPatternInput,
  setOf,
  text,
  version,
} from '../platform/fields.ts';
import { LIMITS } from '../platform/limits.ts';
import { listEndpoint } from '../platform/paging.ts';
import { sdg } from '../sdgs/contract.ts';
import { communityPolicy } from './policy.ts';
import {
  COMMUNITY_ROLES,
  COMMUNITY_SORT_FIELDS,
  COMMUNITY_STATUSES,
  JOIN_STATUSES,
} from './vocabulary.ts';

export const communitySchema = z
  .object({
    id,
    version,
    status: enumOf(
      'CommunityStatus',
      COMMUNITY_STATUSES,
      'How far a community is in its approval.',
    ).describe('Only approved communities are public.'),
    name: z.string().describe('Its name.'),
    shortDescription: z.string().nullable().describe('A sentence for cards and previews.'),
    description: markdown.nullable().describe('What it is about.'),
    sdgs: z.array(sdg).describe('The goals that it works towards.'),
    thumbnailImage: imageSchema.nullable().describe('Its picture.'),
    partnerInstitutionsDetails: markdown.nullable().describe('How the partners take part in it.'),
    requiresJoinValidation: z.boolean().describe('Whether a moderator decides on each join.'),
    isForumVisible: z.boolean().describe('Whether non-members may read its forums.'),
    isHighlighted: z.boolean().describe('Whether the home page features it.'),
    isGlobal: z.boolean().describe('Whether it is the built-in community that needs no joining.'),
    providerId: id.nullable().describe('The institution that it belongs to.'),
    publishedAt: instant.nullable().describe('When it was approved.'),
    memberCount: z.int().describe('How many accepted members it has.'),
    viewerJoinStatus: enumOf('JoinStatus', JOIN_STATUSES, 'Where a person stands with a community.')
      .nullable()
      .describe('Null when the caller has never asked to join.'),
    viewerRole: enumOf('CommunityRole', COMMUNITY_ROLES, 'A role within one community.')
      .nullable()
      .describe('Null unless the caller is an accepted member.'),
    allowedActions: allowedActionsOf(communityPolicy),
  })
  .meta({ id: 'Community', description: 'People and activities gathered around a theme.' });

export type Community = z.infer<typeof communitySchema>;

const communityFilter = z
  .object({
    scope: enumOf(
      'CommunityScope',
      ['Catalogue', 'ActivityHosts'],
      'Catalogue: approved communities. ActivityHosts: those in which the caller may create activities.',
    )
      .optional()
      .describe('Which communities to start from. Catalogue by default.'),
    namePattern: searchPatternInput.describe('Text in the name, ignoring case and accents.'),
    sDGs: setOf(sdg).describe('Any of these goals.'),
    institutions: setOf(idOf('Institution')).describe('Provided by any of these institutions.'),
    myCommunitiesOnly: z.boolean().optional().describe('Only those that the caller belongs to.'),
    highlightedCommunitiesOnly: z.boolean().optional().describe('Only the highlighted ones.'),
  })
  .meta({
    id: 'CommunityFilter',
    description: 'Narrows a list of communities. All parts must hold.',
  });

export type CommunityFilter = z.infer<typeof communityFilter>;

export const communityJoinInput = z.object({
  communityId: idOf('Community').describe('The community to join.'),
  reason: clearable(text(LIMITS.note)).describe('Why the caller wants to join.'),
  acceptedTerms: acceptedTermsInput,
});

export const communityEndpoints = {
  getByIds: batchEndpoint('Communities', communitySchema),
  list: listEndpoint({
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
  }),
  join: commandEndpoint({
    path: '/api/Communities/Join',
    summary: 'Joins a community, or asks to when it validates its members.',
    access: 'signedIn',
    input: communityJoinInput,
    output: communitySchema,
  }),
};
