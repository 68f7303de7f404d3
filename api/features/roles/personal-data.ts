import type { PersonalData } from '#api/platform/personal-data/hooks.ts';
import { isLastAdmin } from './queries.ts';

export const personalData: PersonalData = {
  name: 'roles',
  holdings: {
    roles: {
      table: 'userRoles',
      by: 'userId',
      shows: ['role', 'isValidated', 'createdAt'],
      onErasure: 'delete',
    },
  },
  blockers: async (ctx, userId) =>
    (await isLastAdmin(ctx, userId)) ? [{ duty: 'LastAdmin', itemId: null, title: null }] : [],
};
