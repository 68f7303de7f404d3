import type { PersonalData } from '#api/platform/personal-data/hooks.ts';

export const personalData: PersonalData = {
  name: 'sign-ins',
  holdings: {
    signIns: {
      table: 'sessions',
      by: 'userId',
      shows: ['createdAt', 'refreshedAt', 'method', 'device'],
      onErasure: 'delete',
    },
    secondFactors: {
      table: 'factors',
      by: 'userId',
      shows: ['kind', 'name', 'addedAt', 'lastUsedAt'],
      onErasure: 'delete',
    },
    recoveryCodes: {
      table: 'recoveryCodes',
      by: 'userId',
      key: ['hash'],
      shows: ['createdAt'],
      onErasure: 'delete',
    },
  },
};
