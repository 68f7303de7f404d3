import { z } from 'zod';
import { imageSchema } from '../files/contract.ts';
import { batchEndpoint, commandEndpoint, nothing } from '../platform/endpoint.ts';
import { enumOf, id, searchWordsInput, version, versionedInput } from '../platform/fields.ts';
import { listEndpoint } from '../platform/paging.ts';
import { institutionCreateInput, institutionUpdateInput } from './inputs.ts';

export const institutionSchema = z
  .object({
    id,
    name: z.string().describe('Its official name.'),
    domain: z.string().describe('The main domain of its e-mail addresses.'),
    additionalKnownDomains: z.array(z.string()).describe('Its other e-mail domains.'),
    city: z.string().describe('The city of its main campus.'),
    country: z.string().describe('Its country, as an ISO 3166-1 alpha-2 code.'),
    latitude: z.number().describe('The latitude of its main campus, in degrees.'),
    longitude: z.number().describe('The longitude of its main campus, in degrees.'),
    timeZone: z.string().describe('The IANA time zone that its activities use by default.'),
    logo: imageSchema.nullable().describe('Its logo.'),
    version,
  })
  .meta({ id: 'Institution', description: 'A partner university of the alliance.' });

export type Institution = z.infer<typeof institutionSchema>;

export const institutionEndpoints = {
  getByIds: batchEndpoint('Institutions', institutionSchema),
  create: commandEndpoint({
    path: '/api/Institutions/Create',
    summary: 'Adds a partner. Users at its domains who have no institution join it.',
    access: 'signedIn',
    input: institutionCreateInput,
    output: institutionSchema,
  }),
  update: commandEndpoint({
    path: '/api/Institutions/Update',
    summary: 'Edits a partner. Users at a new domain who have no institution join it.',
    access: 'signedIn',
    input: institutionUpdateInput,
    output: institutionSchema,
  }),
  delete: commandEndpoint({
    path: '/api/Institutions/Delete',
    summary: 'Removes a partner that nothing but its users refers to. They keep their accounts.',
    access: 'signedIn',
    input: versionedInput('Institution'),
    output: nothing,
  }),
  list: listEndpoint({
    path: '/api/Institutions/List',
    summary: 'The partner universities.',
    access: 'public',
    filter: z
      .object({ namePattern: searchWordsInput('name') })
      .meta({ id: 'InstitutionFilter', description: 'Narrows a list of institutions.' }),
    sortField: enumOf('InstitutionSortField', ['Name'], 'What institutions are sorted by.').default(
      'Name',
    ),
    node: institutionSchema,
  }),
};
