import type { PersonalData } from '#api/platform/personal-data/hooks.ts';

export const personalData: PersonalData = {
  name: 'home-confirmations',
  holdings: {
    confirmations: {
      table: 'homeConfirmations',
      by: 'applicantId',
      key: ['enrollmentId'],
      shows: ['enrollmentId', 'status', 'reason', 'decidedAt'],
      onErasure: 'delete',
    },
  },
};
