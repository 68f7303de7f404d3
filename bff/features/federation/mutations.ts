import { valueType } from '#bff/platform/schema/contract-types.ts';
import { commandMutation } from '#bff/platform/schema/mutations.ts';
import { loginResponseSchema } from '#domain/accounts/contract.ts';
import {
  federationEndpoints as endpoints,
  identityProviderSchema,
} from '#domain/federation/contract.ts';
import { redirectTokenInput } from '#domain/federation/inputs.ts';

const scopes = { siteAction: 'manageInstitutions' } as const;

commandMutation('accountLoginEduGain', {
  endpoint: endpoints.login,
  returns: { session: { ref: valueType(loginResponseSchema) } },
  adapt: { input: redirectTokenInput, toEndpointInput: () => ({}), bearerField: 'token' },
});
commandMutation('identityClaimAddress', { endpoint: endpoints.claimAddress });
commandMutation('identityLink', { endpoint: endpoints.link });
commandMutation('identityUnlink', { endpoint: endpoints.unlink });
commandMutation('identityProviderConfigure', {
  endpoint: endpoints.configureProvider,
  returns: { identityProvider: { ref: valueType(identityProviderSchema) } },
  scopes,
});
commandMutation('identityProviderRemove', { endpoint: endpoints.removeProvider, scopes });
