import type { PersonalData } from '#api/platform/personal-data/hooks.ts';
import { deleteDirectMessagesOf } from './queries/messages.ts';

export const personalData: PersonalData = {
  name: 'messages',
  holdings: {
    // `erase` deletes them, except one with an open report, which goes when that is closed.
    sent: {
      table: 'directMessages',
      by: 'senderId',
      shows: ['recipientId', 'subject', 'text', 'sentAt'],
      onErasure: 'keep',
    },
    received: {
      table: 'directMessages',
      by: 'recipientId',
      shows: ['senderId', 'subject', 'text', 'sentAt', 'reportReason'],
      showsOnlyWith: 'deliveredAt',
      onErasure: 'keep',
    },
    blocked: {
      table: 'blocks',
      by: 'blockerId',
      key: ['blockedId'],
      shows: ['blockedId'],
      onErasure: 'delete',
    },
    // Who has blocked someone is the blocker's secret, and even how many have could give it away.
    blockedBy: {
      table: 'blocks',
      by: 'blockedId',
      key: ['blockerId'],
      shows: [],
      isWithheld: true,
      onErasure: 'delete',
    },
  },
  erase: (ctx, { id }) => deleteDirectMessagesOf(ctx, id),
};
