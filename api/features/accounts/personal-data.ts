import type { PersonalData } from '#api/platform/personal-data/hooks.ts';

export const personalData: PersonalData = {
  name: 'sign-ins',
  holdings: {
    signIns: { table: 'sessions', by: 'userId', shows: ['createdAt'], onErasure: 'delete' },
  },
};
