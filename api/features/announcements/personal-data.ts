import type { PersonalData } from '#api/platform/personal-data/hooks.ts';

export const personalData: PersonalData = {
  name: 'announcements',
  holdings: {
    sent: {
      table: 'announcements',
      by: 'authorId',
      shows: ['activityId', 'subject', 'body', 'sentAt'],
      names: { activityId: 'activities.title' },
      onErasure: 'keep',
    },
    received: {
      table: 'announcementRecipients',
      by: 'userId',
      key: ['announcementId'],
      shows: ['announcementId'],
      names: { announcementId: 'announcements.subject' },
      onErasure: 'delete',
    },
  },
};
