import type { PersonalData } from '#api/platform/personal-data/hooks.ts';
import { deleteAttemptsNaming } from './queries/attempts.ts';

export const personalData: PersonalData = {
  name: 'university-accounts',
  holdings: {
    identities: {
      table: 'identities',
      by: 'userId',
      shows: ['issuer', 'subject', 'identifiers', 'studentIdentifier', 'linkedAt'],
      names: { institutionId: 'institutions.name' },
      onErasure: 'delete',
    },
  },
  erase: deleteAttemptsNaming,
};
