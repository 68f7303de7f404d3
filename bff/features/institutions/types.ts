import { listQuery } from '#bff/platform/schema/connections.ts';
import { institutionEndpoints } from '#domain/institutions/contract.ts';
import { Institution } from './refs.ts';

listQuery('institutions', { of: Institution, endpoint: institutionEndpoints.list });
