import { rolesThatMay } from '#bff/platform/schema/access.ts';
import { commandMutation, itsId } from '#bff/platform/schema/mutations.ts';
import { institutionEndpoints as endpoints } from '#domain/institutions/contract.ts';
import { Institution } from './refs.ts';

const shared = {
  returns: { institution: Institution },
  scopes: rolesThatMay('manageInstitutions'),
};

commandMutation('institutionCreate', { ...shared, endpoint: endpoints.create });
commandMutation('institutionUpdate', { ...shared, endpoint: endpoints.update });
commandMutation('institutionDelete', {
  endpoint: endpoints.delete,
  scopes: shared.scopes,
  deletes: itsId,
});
