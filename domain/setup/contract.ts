import { z } from 'zod';
import { readEndpoint } from '../platform/endpoint.ts';

const recommendationsSchema = z
  .object({
    isReviewed: z.boolean().describe('Whether an Admin has ever saved the security settings.'),
    hasSignInRequirement: z
      .boolean()
      .describe('Whether privileged roles need more than a password.'),
    hasSignInLifetime: z.boolean().describe('Whether sign-ins end after a fixed time.'),
    hasLimitedRegistration: z.boolean().describe('Whether only some people may register.'),
    hasClosedPeopleSearch: z.boolean().describe('Whether people search is closed to strangers.'),
    hasMasterKey: z.boolean().describe('Whether `MASTER_KEY` is set.'),
    hasScanner: z.boolean().describe('Whether `CLAMD_URL` is set.'),
    hasRecentBackup: z.boolean().describe('Whether a backup was taken in the last two days.'),
  })
  .meta({ id: 'Recommendations', description: 'The protections that start switched off.' });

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
    recommendations: recommendationsSchema.describe('What is advised, though not needed.'),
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
