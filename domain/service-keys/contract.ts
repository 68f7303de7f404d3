import { z } from 'zod';
import { allowedActionsOf } from '../access/contract.ts';
import { batchEndpoint, commandEndpoint } from '../platform/endpoint.ts';
import {
  clearable,
  dateInput,
  enumOf,
  id,
  idOf,
  instant,
  searchWordsInput,
  titleInput,
} from '../platform/fields.ts';
import { KEY_SCOPES } from '../platform/key-scopes.ts';
import { listEndpoint } from '../platform/paging.ts';
import { serviceKeyPolicy } from './policy.ts';

export const keyScope = enumOf('KeyScope', KEY_SCOPES, 'Something that a service key may do.');

export const serviceKeySchema = z
  .object({
    id,
    name: z.string().describe('Which system uses it.'),
    scopes: z.array(keyScope).describe('What it may do.'),
    status: enumOf(
      'ServiceKeyStatus',
      ['Active', 'Expired', 'Revoked'],
      'Whether a service key works.',
    ).describe('Only an active key works.'),
    institutionId: id
      .nullable()
      .describe('The institution that it is tied to. Null for the whole alliance.'),
    isForOwnStudents: z
      .boolean()
      .describe(
        'Whether it reads only the enrollments and badges of its institution’s own people.',
      ),
    createdAt: instant.describe('When it was made.'),
    expiresAt: instant.nullable().describe('When it stops working, if it does.'),
    revokedAt: instant.nullable().describe('When it was revoked.'),
    lastUsedAt: instant.nullable().describe('When it was last used, to the minute.'),
    webhookId: id.nullable().describe('Where its changes are sent, if anywhere.'),
    allowedActions: allowedActionsOf(serviceKeyPolicy),
  })
  .meta({ id: 'ServiceKey', description: 'A credential for another system. Admins see it.' });

export type ServiceKey = z.infer<typeof serviceKeySchema>;

export const issuedKeySchema = z
  .object({
    serviceKey: serviceKeySchema.describe('The new key.'),
    secret: z.string().describe('Its bearer token. It is not stored, and cannot be shown again.'),
  })
  .meta({ id: 'IssuedServiceKey', description: 'A new service key, with its secret.' });

export type IssuedKey = z.infer<typeof issuedKeySchema>;

export const serviceKeyCreateInput = z.object({
  name: titleInput.describe('Which system will use it.'),
  scopes: z.array(keyScope).min(1).max(KEY_SCOPES.length).describe('What it may do.'),
  institutionId: clearable(idOf('Institution')).describe(
    'Ties it to one institution’s activities and students.',
  ),
  isForOwnStudents: z
    .boolean()
    .optional()
    .describe(
      'Keeps it from other universities’ students in its institution’s activities. Needs `institutionId`.',
    ),
  expiryDate: clearable(dateInput).describe('The last day on which it works, in UTC.'),
});

export const serviceKeyEndpoints = {
  getByIds: batchEndpoint('ServiceKeys', serviceKeySchema),
  list: listEndpoint({
    path: '/api/ServiceKeys/List',
    summary: 'The service keys, for an Admin.',
    access: 'signedIn',
    filter: z
      .object({ namePattern: searchWordsInput('name') })
      .meta({ id: 'ServiceKeyFilter', description: 'Narrows a list of service keys.' }),
    sortField: enumOf(
      'ServiceKeySortField',
      ['CreationDate', 'Name'],
      'What service keys are sorted by.',
    ).default('CreationDate'),
    node: serviceKeySchema,
  }),
  create: commandEndpoint({
    path: '/api/ServiceKeys/Create',
    summary: 'Makes a service key, and shows its secret once.',
    access: 'signedIn',
    input: serviceKeyCreateInput,
    output: issuedKeySchema,
  }),
  revoke: commandEndpoint({
    path: '/api/ServiceKeys/Revoke',
    summary: 'Stops a service key from working, at once and for good.',
    access: 'signedIn',
    input: z.object({ id: idOf('ServiceKey').describe('The key to revoke.') }),
    output: serviceKeySchema,
  }),
};
