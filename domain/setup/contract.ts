import { z } from 'zod';
import { readEndpoint } from '../platform/endpoint.ts';

export const setupSchema = z
  .object({
    hasMail: z.boolean().describe('Whether mail has somewhere to go.'),
    hasPublicAddress: z.boolean().describe('Whether `PUBLIC_URL` is an HTTPS address.'),
    hasConfirmedAddress: z
      .boolean()
      .describe('Whether an Admin has confirmed `PUBLIC_URL`, so that badges can be signed.'),
    hasInstitutions: z.boolean().describe('Whether there is a partner university.'),
    hasApprovers: z
      .boolean()
      .describe('Whether there is a global approver, or a local one at every partner.'),
  })
  .meta({ id: 'Setup', description: 'What a new installation needs before people are let in.' });
export type Setup = z.infer<typeof setupSchema>;

export const setupEndpoints = {
  get: readEndpoint({
    path: '/api/Setup/Get',
    summary: 'The set-up checklist. Null for anyone but an Admin.',
    access: 'signedIn',
    input: z.object({}),
    output: setupSchema.nullable(),
  }),
};
