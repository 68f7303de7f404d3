import { z } from 'zod';
import { idOf } from '../platform/fields.ts';

export function allowedActionsOf<Action extends string>(policy: {
  actions: Action[];
}): z.ZodArray<z.ZodEnum<{ [Each in Action]: Each }>> {
  return z.array(z.enum(policy.actions)).describe('What the caller may do with this right now.');
}

export const userId = idOf('User').describe('The user.');
