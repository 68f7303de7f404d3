import { z } from 'zod';
import { commandEndpoint, nothing } from '../platform/endpoint.ts';
import { userSchema } from '../users/contract.ts';
import {
  changePasswordInput,
  confirmEmailInput,
  emailChangeInput,
  resetPasswordInput,
  emailInput,
  loginInput,
  refreshTokenInput,
  registerInput,
  tokenInput,
} from './inputs.ts';

const accessToken = z.string().describe('A bearer token that lasts 15 minutes.');
const refreshToken = z.string().describe('Buys the next pair of tokens, once, within 30 days.');

export const loginResponseSchema = z
  .object({
    token: accessToken,
    refreshToken,
    deviceToken: z
      .string()
      .describe('Send it with later sign-ins, and strangers’ wrong guesses will not hold them up.'),
    requirePasswordChange: z.boolean().describe('Whether the password is a temporary one.'),
    user: userSchema.describe('Who has signed in.'),
  })
  .meta({ id: 'LoginResponse', description: 'A new sign-in.' });

export type LoginResponse = z.infer<typeof loginResponseSchema>;

export const refreshResponseSchema = z
  .object({ newAuthorizationToken: accessToken, newRefreshToken: refreshToken })
  .meta({ id: 'RefreshResponse', description: 'The next tokens of a sign-in.' });

export type RefreshResponse = z.infer<typeof refreshResponseSchema>;

export const accountEndpoints = {
  register: commandEndpoint({
    path: '/api/Account/Register',
    summary:
      'Starts an account and mails its confirmation link. Known addresses get the same answer.',
    access: 'public',
    input: registerInput,
    output: nothing,
  }),
  confirmEmail: commandEndpoint({
    path: '/api/Account/ConfirmEmail',
    summary: 'Confirms an address with the token of the mailed link.',
    access: 'public',
    input: confirmEmailInput,
    output: nothing,
  }),
  resendVerificationEmail: commandEndpoint({
    path: '/api/Account/ResendVerificationEmail',
    summary: 'Mails the confirmation link again. Unknown addresses get the same answer.',
    access: 'public',
    input: emailInput,
    output: nothing,
  }),
  login: commandEndpoint({
    path: '/api/Account/Login',
    summary: 'Signs in with an e-mail address and a password.',
    access: 'public',
    input: loginInput,
    output: loginResponseSchema,
  }),
  refreshToken: commandEndpoint({
    path: '/api/Account/RefreshToken',
    summary: 'Trades a refresh token for new tokens. Using an old one again ends the sign-in.',
    access: 'public',
    input: tokenInput.describe('The refresh token, as a JSON string.'),
    output: refreshResponseSchema,
  }),
  requestPasswordReset: commandEndpoint({
    path: '/api/Account/RequestPasswordReset',
    summary: 'Mails a link to choose a new password. Unknown addresses get the same answer.',
    access: 'public',
    input: emailInput,
    output: nothing,
  }),
  resetPassword: commandEndpoint({
    path: '/api/Account/ResetPassword',
    summary:
      'Sets a password, with the token of the mailed link as the bearer token, and ends every sign-in.',
    access: 'public',
    input: resetPasswordInput,
    output: nothing,
  }),
  changePassword: commandEndpoint({
    path: '/api/Account/ChangePassword',
    summary: 'Changes the caller’s password, or sets their first, and ends their other sign-ins.',
    access: 'signedIn',
    input: changePasswordInput,
    output: nothing,
  }),
  requestEmailChange: commandEndpoint({
    path: '/api/Account/RequestEmailChange',
    summary: 'Mails a link to a new address, which replaces the caller’s once it is confirmed.',
    access: 'signedIn',
    input: emailChangeInput,
    output: nothing,
  }),
  cancelEmailChange: commandEndpoint({
    path: '/api/Account/CancelEmailChange',
    summary: 'Drops the caller’s pending change to this address. Its mailed link stops working.',
    access: 'signedIn',
    input: emailInput,
    output: nothing,
  }),
  confirmEmailChange: commandEndpoint({
    path: '/api/Account/ConfirmEmailChange',
    summary: 'Confirms a new address with the token of the mailed link, and tells the old one.',
    access: 'public',
    input: confirmEmailInput,
    output: nothing,
  }),
  logout: commandEndpoint({
    path: '/api/Account/Logout',
    summary: 'Ends a sign-in: none of its tokens works afterwards.',
    access: 'public',
    input: refreshTokenInput,
    output: nothing,
  }),
};
