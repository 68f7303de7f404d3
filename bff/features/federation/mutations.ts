import { rolesThatMay } from '#bff/platform/schema/access.ts';
import { commandMutation } from '#bff/platform/schema/mutations.ts';
import { valueType } from '#bff/platform/schema/output-types.ts';
import { loginResponseSchema } from '#domain/accounts/contract.ts';
import {
  federationEndpoints as endpoints,
  identityProviderSchema,
} from '#domain/federation/contract.ts';
import { redirectTokenInput } from '#domain/federation/inputs.ts';

const scopes = rolesThatMay('manageInstitutions');

commandMutation('accountLoginEduGain', {
  endpoint: endpoints.login,
  returns: { session: { ref: valueType(loginResponseSchema) } },
  adapt: { input: redirectTokenInput, toEndpointInput: () => ({}), bearerField: 'token' },
});
commandMutation('identityClaimAddress', { endpoint: endpoints.claimAddress });
commandMutation('identityLink', { endpoint: endpoints.link });
commandMutation('identityUnlink', {
  endpoint: endpoints.unlink,
  deletes: ({ identityId }) => identityId,
});
commandMutation('identityProviderConfigure', {
  endpoint: endpoints.configureProvider,
  returns: { identityProvider: { ref: valueType(identityProviderSchema) } },
  scopes,
});
commandMutation('identityProviderRemove', { endpoint: endpoints.removeProvider, scopes });
