import { rolesThatMay } from '#bff/platform/schema/access.ts';
import { commandMutation } from '#bff/platform/schema/mutations.ts';
import { valueType } from '#bff/platform/schema/output-types.ts';
import {
  issuedKeySchema,
  serviceKeyEndpoints as endpoints,
} from '#domain/service-keys/contract.ts';
import { ServiceKey } from './refs.ts';

const scopes = rolesThatMay('manageServiceKeys');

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
