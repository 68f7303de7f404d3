import { rolesThatMay } from '#bff/platform/schema/access.ts';
import { listQuery } from '#bff/platform/schema/connections.ts';
import { lookupQuery } from '#bff/platform/schema/entity.ts';
import { relation, viewerCanFields } from '#bff/platform/schema/fields.ts';
import { serviceKeyEndpoints as endpoints } from '#domain/service-keys/contract.ts';
import { Institution } from '../institutions/refs.ts';
import { ServiceKey } from './refs.ts';

const scopes = rolesThatMay('manageServiceKeys');

relation(ServiceKey, 'institution', {
  to: Institution,
  by: (key) => key.institutionId,
  description: 'The institution that it is tied to. Null for the whole alliance.',
});
viewerCanFields(ServiceKey, {
  revoke: 'revoke it now',
  useWebhook: 'have its changes sent to a webhook now',
});

lookupQuery('serviceKey', ServiceKey);
listQuery('serviceKeys', { of: ServiceKey, endpoint: endpoints.list, scopes });
