import { valueQuery } from '#bff/platform/schema/values.ts';
import { chartSchema, statisticsEndpoints } from '#domain/statistics/contract.ts';

valueQuery('charts', { of: chartSchema, endpoint: statisticsEndpoints.get, isList: true });
