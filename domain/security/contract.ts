import { z } from 'zod';
import { SIGN_IN_REQUIREMENTS } from '../access/assurance.ts';
import { commandEndpoint, nothing, readEndpoint } from '../platform/endpoint.ts';
import { enumOf, version } from '../platform/fields.ts';
import { LIMITS } from '../platform/limits.ts';
import { REGISTRATION_MODES } from './vocabulary.ts';

export const registrationMode = enumOf(
  'RegistrationMode',
  REGISTRATION_MODES,
  'How freely accounts are opened.',
);
export const signInRequirement = enumOf(
  'SignInRequirement',
  SIGN_IN_REQUIREMENTS,
  'What a sign-in must have shown for any role but Student to count.',
);

const settings = z.object({
  registration: registrationMode.describe('Who may open an account.'),
  signInRequirement: signInRequirement.describe('What privileged roles need.'),
  signInHours: z
    .int32()
    .min(1)
    .max(LIMITS.signInHours)
    .nullable()
    .describe('How long a sign-in lasts, however active. Null for no such end.'),
  isPeopleSearchClosed: z
    .boolean()
    .describe('Whether someone with neither a role nor an institution finds nobody.'),
});

export const securitySettingsSchema = settings
  .extend({
    version,
    privilegedWithoutFactor: z
      .int()
      .describe('How many people hold a privileged role and have no second factor.'),
  })
  .meta({ id: 'SecuritySettings', description: 'Who is let in, and on what proof.' });
export type SecuritySettings = z.infer<typeof securitySettingsSchema>;

export const securityUpdateInput = settings
  .partial()
  .extend({ expectedVersion: z.int32().describe('The version that the caller saw.') });

export const securityEndpoints = {
  get: readEndpoint({
    path: '/api/Security/GetSettings',
    summary: 'Who is let in, and on what proof. Null for anyone but an Admin.',
    access: 'signedIn',
    input: z.object({}),
    output: securitySettingsSchema.nullable(),
  }),
  update: commandEndpoint({
    path: '/api/Security/UpdateSettings',
    summary: 'Changes who is let in, and on what proof. It applies to present sign-ins too.',
    access: 'signedIn',
    input: securityUpdateInput,
    output: nothing,
  }),
};
