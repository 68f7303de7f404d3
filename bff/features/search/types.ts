import { listQuery } from '#bff/platform/schema/connections.ts';
import { withoutIds } from '#bff/platform/schema/output-types.ts';
import { valueQuery } from '#bff/platform/schema/values.ts';
import { searchEndpoints, searchHitSchema, searchSummarySchema } from '#domain/search/contract.ts';

listQuery('searchHits', {
  of: { kind: 'SearchHit', ref: withoutIds('SearchHit', searchHitSchema) },
  endpoint: searchEndpoints.list,
});
valueQuery('searchSummary', { endpoint: searchEndpoints.summarise, of: searchSummarySchema });
