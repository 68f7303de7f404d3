import { z } from 'zod';
import { allowedActionsOf } from '../access/contract.ts';
import { batchEndpoint, commandEndpoint, nothing, readEndpoint } from '../platform/endpoint.ts';
import {
  acceptedTermsInput,
  clearable,
  enumOf,
  id,
  idOf,
  instant,
  line,
  setOf,
  text,
  url,
} from '../platform/fields.ts';
import { LIMITS } from '../platform/limits.ts';
import { byCreationDate, listEndpoint } from '../platform/paging.ts';
import { communitySchema } from './contract.ts';
import { invitationPolicy } from './policy.ts';
import { INVITATION_KINDS, INVITATION_STATUSES } from './vocabulary.ts';

const kind = enumOf(
  'InvitationKind',
  INVITATION_KINDS,
  'To a Person chosen by name, to an Address, or a Link for anyone who has it.',
);
const status = enumOf(
  'InvitationStatus',
  INVITATION_STATUSES,
  'Only an Open invitation can be accepted. A Used one has no uses left.',
);

export const invitationSchema = z
  .object({
    id,
    communityId: id.describe('The community.'),
    inviterId: id.nullable().describe('Who made it.'),
    kind: kind.describe('How it invites.'),
    status: status.describe('What has come of it.'),
    inviteeId: id.nullable().describe('Who was chosen by name. Never set for an address.'),
    email: z.string().nullable().describe('The address that was pasted.'),
    url: url.nullable().describe('The address to pass on, for a link that is open.'),
    maxUses: z.int().nullable().describe('How many can join with it. Null for no limit.'),
    useCount: z.int().describe('How many have joined with it.'),
    createdAt: instant.describe('When it was made.'),
    expiresAt: instant.describe('When it stops working.'),
    allowedActions: allowedActionsOf(invitationPolicy),
  })
  .meta({ id: 'Invitation', description: 'Lets people join a community without validation.' });

export type Invitation = z.infer<typeof invitationSchema>;

export const invitationPreviewSchema = z
  .object({
    kind: kind.describe('How it invites.'),
    status: status.describe('Whether it can still be accepted.'),
    expiresAt: instant.describe('When it stops working.'),
    community: communitySchema.describe('The community.'),
  })
  .meta({ id: 'InvitationPreview', description: 'What the holder of an invitation’s token sees.' });

export type InvitationPreview = z.infer<typeof invitationPreviewSchema>;

export const invitationsSentSchema = z
  .object({
    invitedCount: z.int().describe('How many invitations were made.'),
    skippedCount: z
      .int()
      .describe(
        'How many had an open or declined invitation already or, if chosen by name, are members or banned.',
      ),
  })
  .meta({
    id: 'InvitationsSent',
    description: 'Says the same whether or not an address has an account.',
  });

const { atOnce, pastedText, linkDays, linkUses } = LIMITS.invitations;
const communityId = idOf('Community').describe('The community.');
const byToken = z.object({
  token: line(LIMITS.token).min(1).describe('From the invitation’s link.'),
});

export const invitationSendInput = z.object({
  communityId,
  userIds: setOf(idOf('User'), atOnce).describe('People chosen by name.'),
  addresses: clearable(text(pastedText)).describe(
    `Up to ${atOnce} e-mail addresses, as pasted from a mail client or a sheet. Names beside them are ignored.`,
  ),
});

export const invitationLinkInput = z.object({
  communityId,
  days: z.int().min(1).max(linkDays).describe('For how many days it works.'),
  maxUses: clearable(z.int().min(1).max(linkUses)).describe('How many can join with it.'),
});

export const invitationAcceptInput = byToken.extend({ acceptedTerms: acceptedTermsInput });

const access = 'signedIn';

export const invitationEndpoints = {
  getByIds: batchEndpoint('Invitations', invitationSchema),
  list: listEndpoint({
    path: '/api/Invitations/List',
    summary: 'The invitations of the communities that the caller moderates, newest first.',
    access,
    filter: z
      .object({
        communityId: communityId.optional(),
        kind: kind.optional().describe('Of this kind.'),
        status: status.optional().describe('In this state.'),
      })
      .meta({
        id: 'InvitationFilter',
        description: 'Narrows a list of invitations. All parts must hold.',
      }),
    sortField: byCreationDate,
    node: invitationSchema,
  }),
  preview: readEndpoint({
    path: '/api/Invitations/Preview',
    summary: 'What a token invites to. Null for one that is not ours, or whose community is gone.',
    access: 'public',
    input: byToken,
    output: invitationPreviewSchema.nullable(),
  }),
  send: commandEndpoint({
    path: '/api/Invitations/Send',
    summary: 'Invites people by name or by address. One faulty address refuses the whole list.',
    access,
    input: invitationSendInput,
    output: invitationsSentSchema,
  }),
  createLink: commandEndpoint({
    path: '/api/Invitations/CreateLink',
    summary: 'Makes a link with which anyone can join until it expires, is used up or is revoked.',
    access,
    input: invitationLinkInput,
    output: invitationSchema,
  }),
  revoke: commandEndpoint({
    path: '/api/Invitations/Revoke',
    summary: 'Ends an open invitation. Whoever has joined with it stays.',
    access,
    input: z.object({ id: idOf('Invitation').describe('The invitation.') }),
    output: invitationSchema,
  }),
  accept: commandEndpoint({
    path: '/api/Invitations/Accept',
    summary:
      'Joins a community without validation, unless the caller was removed after the invitation was made. The terms and bans hold as always.',
    access,
    input: invitationAcceptInput,
    output: communitySchema,
  }),
  decline: commandEndpoint({
    path: '/api/Invitations/Decline',
    summary: 'Turns down an invitation to one person or address, which needs no account.',
    access: 'public',
    input: byToken,
    output: nothing,
  }),
};
