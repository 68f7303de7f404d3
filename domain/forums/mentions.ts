import { z } from 'zod';
import { idOf, searchWordsInput } from '../platform/fields.ts';
import { listEndpoint } from '../platform/paging.ts';
import { userSchema, userSortField } from '../users/contract.ts';

export const mentionableEndpoint = listEndpoint({
  path: '/api/Messages/Mentionable',
  summary:
    'The people whom the caller’s mention would reach in a community’s forums, by name. Unless the caller moderates it, an unlisted person needs three letters of a name.',
  access: 'signedIn',
  filter: z
    .object({
      communityId: idOf('Community').optional().describe('The global community by default.'),
      namePattern: searchWordsInput('full name'),
    })
    .meta({ id: 'MentionableFilter', description: 'Narrows a list of people to mention.' }),
  sortField: userSortField,
  node: userSchema,
});
