import { valueType } from '#bff/platform/schema/contract-types.ts';
import { commandMutation } from '#bff/platform/schema/mutations.ts';
import {
  accountEndpoints as endpoints,
  loginResponseSchema,
  refreshResponseSchema,
} from '#domain/accounts/contract.ts';
import { refreshTokenInput } from '#domain/accounts/inputs.ts';

commandMutation('accountRegister', { endpoint: endpoints.register });
commandMutation('accountConfirmEmail', { endpoint: endpoints.confirmEmail });
commandMutation('accountResendVerificationEmail', { endpoint: endpoints.resendVerificationEmail });
commandMutation('accountLogin', {
  endpoint: endpoints.login,
  returns: { session: { ref: valueType(loginResponseSchema) } },
});
commandMutation('accountRefreshToken', {
  endpoint: endpoints.refreshToken,
  returns: { tokens: { ref: valueType(refreshResponseSchema) } },
  adapt: {
    input: refreshTokenInput,
    toEndpointInput: ({ refreshToken }: { refreshToken: string }) => refreshToken,
  },
});
commandMutation('accountLogout', { endpoint: endpoints.logout });
