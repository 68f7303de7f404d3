import { commandMutation } from '#bff/platform/schema/mutations.ts';
import { institutionEndpoints as endpoints } from '#domain/institutions/contract.ts';
import { Institution } from './refs.ts';

const shared = {
  returns: { institution: Institution },
  scopes: { siteAction: 'manageInstitutions' },
} as const;

commandMutation('institutionCreate', { ...shared, endpoint: endpoints.create });
commandMutation('institutionUpdate', { ...shared, endpoint: endpoints.update });
