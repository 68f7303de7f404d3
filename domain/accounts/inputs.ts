import { z } from 'zod';
import { LIMITS } from '../platform/limits.ts';
import { failsWith } from '../platform/validation.ts';
import { emailAddress as email, personName, surname, uiLanguage } from '../users/inputs.ts';

const { min, max } = LIMITS.password;

export const newPassword = z
  .string()
  .max(max)
  .refine((value) => value.length >= min, failsWith('PASSWORD_TOO_SHORT', { value: min }))
  .refine((value) => /\p{Lu}/u.test(value), failsWith('PASSWORD_NEEDS_UPPERCASE'))
  .refine((value) => /\p{Ll}/u.test(value), failsWith('PASSWORD_NEEDS_LOWERCASE'))
  .refine((value) => /\p{Nd}/u.test(value), failsWith('PASSWORD_NEEDS_NUMBER'))
  .describe(`${min} to ${max} characters, with an uppercase letter, a lowercase one and a digit.`);

export const tokenInput = z.string().min(1).max(LIMITS.token);

export const registerInput = z.object({
  name: personName.describe('The given name.'),
  surname,
  email,
  password: newPassword,
  sendNotifications: z.boolean().default(true).describe('Whether notifications are also mailed.'),
  language: uiLanguage.default('en').describe('The language of their mail.'),
  invitationToken: tokenInput
    .nullish()
    .describe('Of an invitation to a community, where registration is limited.'),
});

export const factorCode = z
  .string()
  .max(LIMITS.factors.code)
  .describe('A code from the authenticator app, or a recovery code.');

export const loginInput = z.object({
  email,
  password: z.string().min(1).max(max).describe('The account’s password.'),
  deviceToken: tokenInput.nullish().describe('From an earlier sign-in on this device.'),
  code: factorCode
    .nullish()
    .describe('After SECOND_FACTOR_NEEDED: an authenticator or recovery code.'),
});

export const emailInput = z.object({ email });

export const confirmEmailInput = z.object({
  token: tokenInput.describe('The `token` value of the mailed link.'),
});

export const refreshTokenInput = z.object({
  refreshToken: tokenInput.describe('The latest refresh token of the sign-in.'),
});

export const actualPassword = z
  .string()
  .max(max)
  .nullish()
  .describe('The current password, unless the account has none.');

export const resetPasswordInput = z.object({ newPassword });
export const changePasswordInput = z.object({ actualPassword, newPassword });
export const emailChangeInput = z.object({ email, actualPassword });
