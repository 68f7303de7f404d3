import { z } from 'zod';
import {
  acceptedTermsInput,
  clearable,
  enumOf,
  idOf,
  markdownText,
  searchWordsInput,
  setOf,
  text,
  titleInput,
  versionedInput,
} from '../platform/fields.ts';
import { LIMITS } from '../platform/limits.ts';
import { sdg } from '../sdgs/contract.ts';
import { COMMUNITY_ROLES, COMMUNITY_STATUSES, JOIN_STATUSES } from './vocabulary.ts';

export const communityStatus = enumOf(
  'CommunityStatus',
  COMMUNITY_STATUSES,
  'How far a community is in its approval.',
);
export const joinStatus = enumOf(
  'JoinStatus',
  JOIN_STATUSES,
  'Where a person stands with a community.',
);
export const communityRole = enumOf(
  'CommunityRole',
  COMMUNITY_ROLES,
  'A role within one community.',
);

const communityDraftInput = z.object({
  name: titleInput.describe('Its name.'),
  shortDescription: clearable(text(LIMITS.shortText)).describe(
    'A sentence for cards and previews.',
  ),
  description: clearable(markdownText(LIMITS.longText)).describe('What it is about.'),
  sdgs: setOf(sdg).describe('The goals that it works towards.'),
  thumbnailImageId: clearable(idOf('File')).describe(
    'An upload with the purpose PrivateImage. Approval makes it public.',
  ),
  partnerInstitutionsDetails: clearable(markdownText(LIMITS.longText)).describe(
    'How the partners take part in it.',
  ),
  requiresJoinValidation: z
    .boolean()
    .optional()
    .describe('Whether a moderator decides on each join. False by default.'),
  isForumVisible: z
    .boolean()
    .optional()
    .describe('Whether non-members may read its forums. True by default.'),
  submitForApproval: z
    .boolean()
    .optional()
    .describe('Also submit it. Nothing is saved if it is incomplete.'),
});

export const communityCreateInput = communityDraftInput.extend({
  providerId: clearable(idOf('Institution')).describe(
    'The host institution. Needed from a creator who has none, and ignored from any other.',
  ),
});

export const communityUpdateInput = communityDraftInput
  .partial()
  .extend(versionedInput('Community').shape);

export const communityRequestChangesInput = versionedInput('Community').extend({
  reason: text(LIMITS.note).min(1).describe('What the owners are told.'),
});

export const communityHandOverInput = versionedInput('Community').extend({
  userId: idOf('User').describe('The new Owner, who need not be a member yet.'),
});

export const communityJoinInput = z.object({
  communityId: idOf('Community').describe('The community to join.'),
  reason: clearable(text(LIMITS.note)).describe('Why the caller wants to join.'),
  acceptedTerms: acceptedTermsInput,
});

export const membershipAssignRoleInput = versionedInput('Membership').extend({
  role: communityRole.describe('The role that replaces the member’s current one.'),
});

export const communityFilter = z
  .object({
    scope: enumOf(
      'CommunityScope',
      ['Catalogue', 'ActivityHosts', 'Managed', 'Moderated', 'AwaitingReview'],
      'Catalogue: approved communities. ActivityHosts: those in which the caller may create activities. Managed: those that the caller may edit or highlight. Moderated: those that they moderate. AwaitingReview: those that wait for the caller’s decision.',
    )
      .optional()
      .describe('Which communities to start from. Catalogue by default.'),
    namePattern: searchWordsInput('name'),
    search: searchWordsInput('name or short description'),
    sDGs: setOf(sdg).describe('Any of these goals.'),
    institutions: setOf(idOf('Institution')).describe('Provided by any of these institutions.'),
    myCommunitiesOnly: z.boolean().optional().describe('Only those that the caller belongs to.'),
    highlightedCommunitiesOnly: z.boolean().optional().describe('Only the highlighted ones.'),
  })
  .meta({
    id: 'CommunityFilter',
    description: 'Narrows a list of communities. All parts must hold.',
  });

export const membershipFilter = z
  .object({
    communityId: idOf('Community').optional().describe('In this community.'),
    communityNamePattern: searchWordsInput('community’s name'),
    userNamePattern: searchWordsInput('person’s name'),
    joinStatus: joinStatus.optional().describe('With this standing.'),
  })
  .meta({
    id: 'MembershipFilter',
    description: 'Narrows a list of memberships. All parts must hold.',
  });
