import { rolesThatMay } from '#bff/platform/schema/access.ts';
import { commandMutation } from '#bff/platform/schema/mutations.ts';
import { valueType } from '#bff/platform/schema/output-types.ts';
import { administrationEndpoints } from '#domain/accounts/administration.ts';
import {
  accountEndpoints as endpoints,
  loginResponseSchema,
  refreshResponseSchema,
} from '#domain/accounts/contract.ts';
import {
  confirmEmailInput,
  refreshTokenInput,
  resetPasswordInput,
} from '#domain/accounts/inputs.ts';
import { User } from '../users/refs.ts';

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
commandMutation('accountRequestPasswordReset', { endpoint: endpoints.requestPasswordReset });
commandMutation('accountResetPassword', {
  endpoint: endpoints.resetPassword,
  adapt: {
    input: resetPasswordInput.extend(confirmEmailInput.shape),
    toEndpointInput: ({ newPassword }: { newPassword: string }) => ({ newPassword }),
    bearerField: 'token',
  },
});
commandMutation('accountChangePassword', { endpoint: endpoints.changePassword });
commandMutation('accountRequestEmailChange', { endpoint: endpoints.requestEmailChange });
commandMutation('accountCancelEmailChange', { endpoint: endpoints.cancelEmailChange });
commandMutation('accountConfirmEmailChange', { endpoint: endpoints.confirmEmailChange });

const administration = { returns: { user: User }, scopes: rolesThatMay('manageUsers') };

commandMutation('userInvite', { ...administration, endpoint: administrationEndpoints.invite });
commandMutation('userResendInvitation', {
  ...administration,
  endpoint: administrationEndpoints.resendInvitation,
});
commandMutation('userSuspend', { ...administration, endpoint: administrationEndpoints.suspend });
commandMutation('userReinstate', {
  ...administration,
  endpoint: administrationEndpoints.reinstate,
});
commandMutation('userSetTemporaryPassword', {
  ...administration,
  endpoint: administrationEndpoints.setTemporaryPassword,
});
commandMutation('userChangeEmail', {
  ...administration,
  endpoint: administrationEndpoints.changeEmail,
});
commandMutation('userSetInstitution', {
  ...administration,
  endpoint: administrationEndpoints.setInstitution,
});
commandMutation('userResetFactors', {
  ...administration,
  endpoint: administrationEndpoints.resetFactors,
});
