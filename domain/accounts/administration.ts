import { z } from 'zod';
import { userId as id } from '../access/contract.ts';
import { commandEndpoint } from '../platform/endpoint.ts';
import { idOf, setOf } from '../platform/fields.ts';
import { holdableRole } from '../roles/inputs.ts';
import { userSchema } from '../users/contract.ts';
import { emailAddress as email, personName, surname, uiLanguage } from '../users/inputs.ts';
import { newPassword } from './inputs.ts';

const command = { access: 'signedIn', output: userSchema } as const;
const institutionId = idOf('Institution').nullable().optional();

/** What administrators do to other people's accounts. Each leaves an audit entry of its own type. */
export const administrationEndpoints = {
  invite: commandEndpoint({
    ...command,
    path: '/api/Users/Invite',
    summary: 'Opens an account for someone, and mails them a link to choose its password.',
    input: z.object({
      name: personName.describe('The given name.'),
      surname,
      email,
      language: uiLanguage.default('en').describe('The language of their mail.'),
      roles: setOf(holdableRole).describe('The roles that they start with.'),
    }),
  }),
  resendInvitation: commandEndpoint({
    ...command,
    path: '/api/Users/ResendInvitation',
    summary: 'Mails a new link to someone who was invited and has not yet chosen a password.',
    input: z.object({ id }),
  }),
  suspend: commandEndpoint({
    ...command,
    path: '/api/Users/Suspend',
    summary: 'Ends a user’s sign-ins at once, and refuses new ones.',
    input: z.object({ id }),
  }),
  reinstate: commandEndpoint({
    ...command,
    path: '/api/Users/Reinstate',
    summary: 'Lets a suspended user sign in again.',
    input: z.object({ id }),
  }),
  setTemporaryPassword: commandEndpoint({
    ...command,
    path: '/api/Users/SetTemporaryPassword',
    summary: 'Sets a password that the user is asked to replace, and ends their sign-ins.',
    input: z.object({ id, password: newPassword }),
  }),
  changeEmail: commandEndpoint({
    ...command,
    path: '/api/Users/ChangeEmail',
    summary:
      'Changes a locked-out user’s address, ends their sign-ins, tells the old address and mails the new one a link to choose a password.',
    input: z.object({ id, email }),
  }),
  resetFactors: commandEndpoint({
    ...command,
    path: '/api/Users/ResetFactors',
    summary: 'Removes a locked-out user’s second factors, ends their sign-ins, and tells them.',
    input: z.object({ id }),
  }),
  setInstitution: commandEndpoint({
    ...command,
    path: '/api/Users/SetInstitution',
    summary: 'Moves a user to an institution, or to none.',
    input: z.object({
      id,
      institutionId: institutionId.describe('Their new institution. None if null or omitted.'),
    }),
  }),
};
