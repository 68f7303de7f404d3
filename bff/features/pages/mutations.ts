import { rolesThatMay } from '#bff/platform/schema/access.ts';
import { commandMutation } from '#bff/platform/schema/mutations.ts';
import { valueType } from '#bff/platform/schema/output-types.ts';
import { pageEndpoints as endpoints, sitePageSchema } from '#domain/pages/contract.ts';

commandMutation('sitePageUpdate', {
  endpoint: endpoints.update,
  returns: { sitePage: { ref: valueType(sitePageSchema) } },
  scopes: rolesThatMay('setUp'),
});
