import type { PersonalData } from '#api/platform/personal-data/hooks.ts';

export const personalData: PersonalData = {
  name: 'messages',
  holdings: {
    sent: {
      table: 'directMessages',
      by: 'senderId',
      shows: ['recipientId', 'subject', 'text', 'sentAt'],
      onErasure: 'delete',
    },
    received: {
      table: 'directMessages',
      by: 'recipientId',
      shows: ['senderId', 'subject', 'text', 'sentAt', 'reportReason'],
      showsOnlyWith: 'deliveredAt',
      onErasure: 'delete',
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
};
