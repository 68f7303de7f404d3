import { valueQuery } from '#bff/platform/schema/values.ts';
import { pageEndpoints as endpoints, sitePageSchema } from '#domain/pages/contract.ts';

valueQuery('sitePage', { of: sitePageSchema, endpoint: endpoints.get });
