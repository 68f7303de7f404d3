import { z } from 'zod';
import { batchEndpoint } from '../platform/endpoint.ts';
import { enumOf, id, searchPatternInput } from '../platform/fields.ts';
import { listEndpoint } from '../platform/paging.ts';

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
  })
  .meta({ id: 'Institution', description: 'A partner university of the alliance.' });

export type Institution = z.infer<typeof institutionSchema>;

export const institutionEndpoints = {
  getByIds: batchEndpoint('Institutions', institutionSchema),
  list: listEndpoint({
    path: '/api/Institutions/List',
    summary: 'The partner universities.',
    access: 'public',
    filter: z
      .object({ namePattern: searchPatternInput.describe('Text in the name.') })
      .meta({ id: 'InstitutionFilter', description: 'Narrows a list of institutions.' }),
    sortField: enumOf('InstitutionSortField', ['Name'], 'What institutions are sorted by.').default(
      'Name',
    ),
    node: institutionSchema,
  }),
};
