import { z } from 'zod';
import { userId } from '../access/contract.ts';
import { actualPassword } from '../accounts/inputs.ts';
import { commandEndpoint, nothing, readEndpoint } from '../platform/endpoint.ts';
import { enumOf, id } from '../platform/fields.ts';
import { downloadSchema } from '../spreadsheets/contract.ts';
import { emailAddress } from '../users/inputs.ts';

export const blockerSchema = z
  .object({
    duty: enumOf(
      'ErasureDuty',
      ['LastAdmin', 'LastOwner', 'Coordinator'],
      'Being the only Admin, a community’s only Owner, or the coordinator of an activity that is not over.',
    ).describe('What must be handed over.'),
    itemId: id.nullable().describe('The community or activity.'),
    title: z.string().nullable().describe('Its name.'),
  })
  .meta({ id: 'ErasureBlocker', description: 'A duty that keeps an account from being erased.' });

export type Blocker = z.infer<typeof blockerSchema>;

export const erasureInput = z.object({
  id: userId,
  email: emailAddress.describe('The account’s address, as a guard against erasing the wrong one.'),
  actualPassword: actualPassword.describe(
    'The caller’s password. A caller who has none must have signed in within the last 10 minutes.',
  ),
  keepBadges: z
    .boolean()
    .describe(
      'Whether their badges, which carry their name, stay verifiable. Otherwise they are revoked and deleted.',
    ),
});

export const privacyEndpoints = {
  exportData: commandEndpoint({
    path: '/api/Account/ExportData',
    summary: 'Gives the address, good for five minutes, of a ZIP with all the caller’s data.',
    access: 'signedIn',
    input: z.object({ id: userId.describe('The caller. Nobody can download another’s data.') }),
    output: downloadSchema,
  }),
  listBlockers: readEndpoint({
    path: '/api/Users/ListErasureBlockers',
    summary:
      'What someone must hand over before their account can be erased. Null unless the caller may erase it.',
    access: 'signedIn',
    input: z.object({ userId }),
    output: z.array(blockerSchema).nullable(),
  }),
  erase: commandEndpoint({
    path: '/api/Users/Erase',
    summary: 'Erases an account for good: the caller’s own or, for an Admin, anyone’s.',
    access: 'signedIn',
    input: erasureInput,
    output: nothing,
  }),
};
