import type { PersonalData } from '#api/platform/personal-data/hooks.ts';

export const personalData: PersonalData = {
  name: 'badge-designs',
  holdings: {
    created: {
      table: 'badges',
      by: 'creatorId',
      shows: ['id', 'name', 'status', 'createdAt'],
      onErasure: 'keep',
    },
  },
};
