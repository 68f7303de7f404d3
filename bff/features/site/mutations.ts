import { rolesThatMay } from '#bff/platform/schema/access.ts';
import { commandMutation } from '#bff/platform/schema/mutations.ts';
import { siteEndpoints } from '#domain/site/contract.ts';

commandMutation('siteUpdate', { endpoint: siteEndpoints.update, scopes: rolesThatMay('setUp') });
