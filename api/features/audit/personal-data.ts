import type { PersonalData } from '#api/platform/personal-data/hooks.ts';

/** Entries hold only ids and roles, which name nobody once the account is blank. */
export const personalData: PersonalData = {
  name: 'history',
  holdings: {
    doneByYou: {
      table: 'auditEntries',
      by: 'actorId',
      key: ['occurredAt', 'id'],
      shows: ['type', 'entityId', 'occurredAt'],
      onErasure: 'keep',
    },
    doneToYourRoles: {
      table: 'auditEntries',
      by: 'personId',
      key: ['occurredAt', 'id'],
      shows: ['type', 'entityId', 'role', 'occurredAt'],
      onErasure: 'keep',
    },
    doneToYourAccount: {
      table: 'auditEntries',
      by: 'entityId',
      key: ['occurredAt', 'id'],
      shows: ['type', 'occurredAt'],
      onErasure: 'keep',
    },
  },
};
