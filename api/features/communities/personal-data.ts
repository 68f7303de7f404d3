import type { PersonalData } from '#api/platform/personal-data/hooks.ts';
import { revokeInvitationsBy } from './invitations/lapsing.ts';
import { lockSolelyOwned } from './queries/checks.ts';

export const personalData: PersonalData = {
  name: 'communities',
  holdings: {
    memberships: {
      table: 'memberships',
      by: 'userId',
      shows: [
        'communityId',
        'status',
        'role',
        'reason',
        'termsVersion',
        'requestedAt',
        'isMuted',
        'removedAt',
      ],
      names: { communityId: 'communities.name' },
      onErasure: 'delete',
    },
    invitationsReceived: {
      table: 'invitations',
      by: 'inviteeId',
      orByAddress: 'email',
      shows: ['communityId', 'email', 'createdAt', 'expiresAt', 'useCount', 'endedAs'],
      names: { communityId: 'communities.name' },
      onErasure: 'delete',
    },
    invitationsMade: {
      table: 'invitations',
      by: 'inviterId',
      shows: ['communityId', 'kind', 'createdAt', 'expiresAt'],
      names: { communityId: 'communities.name' },
      onErasure: { inviterId: null },
    },
    created: {
      table: 'communities',
      by: 'creatorId',
      shows: ['id', 'name', 'status', 'createdAt'],
      onErasure: 'keep',
    },
  },
  async blockers(ctx, userId) {
    const owned = await lockSolelyOwned(ctx, userId);
    return owned.map(({ id, name }) => ({ duty: 'LastOwner', itemId: id, title: name }));
  },
  erase: (ctx, { id }) => revokeInvitationsBy(ctx, id),
};
