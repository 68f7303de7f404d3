import type { PersonalData } from '#api/platform/personal-data/hooks.ts';

export const personalData: PersonalData = {
  name: 'newsletters',
  holdings: {
    deliveries: {
      table: 'newsletterDeliveries',
      by: 'userId',
      key: ['newsletterId'],
      shows: ['state'],
      names: { newsletterId: 'newsletters.subject' },
      onErasure: 'delete',
    },
  },
};
