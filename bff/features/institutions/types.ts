import { listQuery } from '#bff/platform/schema/connections.ts';
import { lookupQuery } from '#bff/platform/schema/entity.ts';
import { institutionEndpoints } from '#domain/institutions/contract.ts';
import { Institution } from './refs.ts';

lookupQuery('institution', Institution);
listQuery('institutions', { of: Institution, endpoint: institutionEndpoints.list });
