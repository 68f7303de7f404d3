import { listQuery } from '#bff/platform/schema/connections.ts';
import { valueType } from '#bff/platform/schema/contract-types.ts';
import { defineEntity } from '#bff/platform/schema/entity.ts';
import { relation, viewerCanFields } from '#bff/platform/schema/fields.ts';
import { commandMutation } from '#bff/platform/schema/mutations.ts';
import {
  issuedKeySchema,
  serviceKeyEndpoints as endpoints,
} from '#domain/service-keys/contract.ts';
import { Institution } from '../institutions/refs.ts';

const ServiceKey = defineEntity('ServiceKey', endpoints.getByIds);
const scopes = { siteAction: 'manageServiceKeys' } as const;

relation(ServiceKey, 'institution', {
  to: Institution,
  by: (key) => key.institutionId,
  description: 'The institution that it is tied to. Null for the whole alliance.',
});
viewerCanFields(ServiceKey, { revoke: 'revoke it now' });

listQuery('serviceKeys', { of: ServiceKey, endpoint: endpoints.list, scopes });
commandMutation('serviceKeyCreate', {
  endpoint: endpoints.create,
  returns: { issued: { ref: valueType(issuedKeySchema) } },
  scopes,
});
commandMutation('serviceKeyRevoke', {
  endpoint: endpoints.revoke,
  returns: { serviceKey: ServiceKey },
  scopes,
});
