import type { PersonalData } from '#api/platform/personal-data/hooks.ts';

export const personalData: PersonalData = {
  name: 'notifications',
  holdings: {
    notifications: {
      table: 'notifications',
      by: 'recipientId',
      key: ['createdAt', 'id'],
      shows: ['type', 'subjectId', 'role', 'createdAt', 'readAt'],
      onErasure: 'delete',
    },
    inboxSignals: {
      table: 'inboxSignals',
      by: 'userId',
      key: ['madeAt'],
      shows: ['madeAt'],
      onErasure: 'delete',
    },
    mailPreferences: {
      table: 'mailPreferences',
      by: 'userId',
      key: ['topic'],
      shows: ['topic', 'delivery'],
      onErasure: 'delete',
    },
  },
};
