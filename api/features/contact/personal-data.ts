import type { PersonalData } from '#api/platform/personal-data/hooks.ts';

export const personalData: PersonalData = {
  name: 'contact',
  holdings: {
    messages: {
      table: 'contactMessages',
      by: 'senderId',
      orByAddress: 'email',
      shows: ['name', 'email', 'subject', 'message', 'createdAt', 'isHandled'],
      onErasure: 'delete',
    },
  },
};
