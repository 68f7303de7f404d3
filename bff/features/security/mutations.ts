import { rolesThatMay } from '#bff/platform/schema/access.ts';
import { commandMutation } from '#bff/platform/schema/mutations.ts';
import { securityEndpoints } from '#domain/security/contract.ts';

commandMutation('securitySettingsUpdate', {
  endpoint: securityEndpoints.update,
  scopes: rolesThatMay('setUp'),
});
