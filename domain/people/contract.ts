import { z } from 'zod';
import { communityEndpoints } from '../communities/contract.ts';
import { communityRole } from '../communities/inputs.ts';
import { commandEndpoint, nothing } from '../platform/endpoint.ts';
import { idOf, searchWordsInput, setOf } from '../platform/fields.ts';
import { listByParentEndpoint, listEndpoint } from '../platform/paging.ts';
import { userSchema, userSortField } from '../users/contract.ts';

const personFilter = z
  .object({
    search: searchWordsInput('name, area of interest or keywords'),
    institutions: setOf(idOf('Institution')).describe('From any of these institutions.'),
  })
  .meta({ id: 'PersonFilter', description: 'Narrows the directory. All parts must hold.' });

const people = { sortField: userSortField, node: userSchema };

export const peopleEndpoints = {
  list: listEndpoint({
    ...people,
    path: '/api/People/List',
    summary: 'The people who have chosen to be listed.',
    access: 'signedIn',
    filter: personFilter,
  }),
  listByCommunities: listByParentEndpoint(
    listEndpoint({
      ...people,
      path: '/api/People/List',
      summary: 'Members.',
      access: 'public',
      filter: personFilter
        .extend({ role: communityRole.optional().describe('With this role in the community.') })
        .meta({
          id: 'MemberFilter',
          description: 'Narrows a list of members. All parts must hold.',
        }),
    }),
    {
      path: '/api/People/ListByCommunities',
      summary:
        'The community’s listed members and the caller, for signed-in readers of its forums. Its moderators get every member.',
    },
  ),
  listSharedCommunities: listByParentEndpoint(communityEndpoints.list, {
    path: '/api/People/ListSharedCommunities',
    summary:
      'The communities to which both the caller and this person belong, if the person is listed.',
  }),
  listBlocked: listEndpoint({
    ...people,
    path: '/api/People/ListBlocked',
    summary: 'The people whom the caller has blocked.',
    access: 'signedIn',
    filter: personFilter,
  }),
  setListed: commandEndpoint({
    path: '/api/People/SetListed',
    summary: 'Puts the caller in the directory, or keeps them out. Nobody can choose for another.',
    access: 'signedIn',
    input: z.object({
      isListed: z
        .boolean()
        .describe('Whether signed-in users can find them, see their profile and write to them.'),
    }),
    output: userSchema,
  }),
  block: commandEndpoint({
    path: '/api/People/Block',
    summary:
      'Stops someone’s messages and invitations to the caller, without telling them, or lets them through again.',
    access: 'signedIn',
    input: z.object({
      userId: idOf('User').describe('The sender.'),
      isBlocked: z.boolean().describe('Whether to block them.'),
    }),
    output: nothing,
  }),
};
