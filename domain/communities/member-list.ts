import { commandEndpoint } from '../platform/endpoint.ts';
import { idOf } from '../platform/fields.ts';
import { downloadSchema, tableFileInput } from '../spreadsheets/contract.ts';

/** Apart from the membership's contract, since the contract of tables depends on activities. */
export const memberExportEndpoint = commandEndpoint({
  path: '/api/Memberships/Export',
  summary:
    'Gives the address of a community’s members as a table, for its Owners. It holds no e-mail addresses.',
  access: 'signedIn',
  input: tableFileInput.extend({ communityId: idOf('Community').describe('The community.') }),
  output: downloadSchema,
});
