import { z } from 'zod';
import { enumOf, instant } from '../platform/fields.ts';
import { AMENDMENT_STATUSES } from './lifecycle.ts';

export const fieldChangeSchema = z
  .object({
    field: z.string().describe('The name of the input that changes.'),
    before: z
      .array(z.string())
      .describe('Its old value as texts: none, one, or a list’s entries. An object is JSON.'),
    after: z.array(z.string()).describe('Its proposed value, in the same form.'),
  })
  .meta({ id: 'FieldChange', description: 'One field of an amendment, before and after.' });

export const amendmentSchema = z
  .object({
    status: enumOf('AmendmentStatus', AMENDMENT_STATUSES, 'What became of an amendment.').describe(
      'It takes effect only once approved.',
    ),
    changes: z.array(fieldChangeSchema).describe('What it changes.'),
    rejectionReason: z.string().nullable().describe('Why it was rejected.'),
    proposedAt: instant.describe('When it was proposed.'),
  })
  .meta({ id: 'Amendment', description: 'A proposed change to an item that is already approved.' });

export type Amendment = z.infer<typeof amendmentSchema>;
