import type { PersonalData } from '#api/platform/personal-data/hooks.ts';

export const personalData: PersonalData = {
  name: 'amendments',
  holdings: {
    proposed: {
      table: 'amendments',
      by: 'proposerId',
      key: ['number'],
      shows: ['subjectId', 'status', 'changes', 'proposedAt'],
      onErasure: 'keep',
    },
  },
};
