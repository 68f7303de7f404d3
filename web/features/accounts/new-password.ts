import { z } from 'zod';
import { changePasswordInput, resetPasswordInput } from '#domain/accounts/inputs.ts';
import { failsWith } from '#domain/platform/validation.ts';

function withConfirmation(schema: z.ZodObject): z.ZodType {
  return schema
    .extend({ confirmation: z.string() })
    .refine(({ newPassword, confirmation }) => newPassword === confirmation, {
      ...failsWith('PASSWORDS_DIFFER'),
      path: ['confirmation'],
    });
}

export const resetPasswordForm = withConfirmation(resetPasswordInput);
export const changePasswordForm = withConfirmation(changePasswordInput);
