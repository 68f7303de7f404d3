import { valueType } from '#bff/platform/schema/contract-types.ts';
import { commandMutation } from '#bff/platform/schema/mutations.ts';
import { valueQuery } from '#bff/platform/schema/values.ts';
import { pageEndpoints as endpoints, sitePageSchema } from '#domain/pages/contract.ts';

valueQuery('sitePage', { of: sitePageSchema, endpoint: endpoints.get });
commandMutation('sitePageUpdate', {
  endpoint: endpoints.update,
  returns: { sitePage: { ref: valueType(sitePageSchema) } },
  scopes: { siteAction: 'setUp' },
});
