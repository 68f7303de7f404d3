import { z } from 'zod';
import { attachmentSchema } from '../files/contract.ts';
import { batchEndpoint, commandEndpoint, nothing } from '../platform/endpoint.ts';
import { id, idOf, searchWordsInput } from '../platform/fields.ts';
import { byCreationDate, listEndpoint } from '../platform/paging.ts';

export const forumFileSchema = z
  .object({
    id,
    ...attachmentSchema.omit({ fileId: true }).shape,
    messageId: id.describe('The post or comment that it is attached to.'),
    allowedActions: z
      .array(z.enum(['remove']))
      .describe('What the caller may do with this right now.'),
  })
  .meta({ id: 'ForumFile', description: 'A file attached to a post or comment.' });

export type ForumFile = z.infer<typeof forumFileSchema>;

export const forumFileEndpoints = {
  getByIds: batchEndpoint('ForumFiles', forumFileSchema),
  list: listEndpoint({
    path: '/api/ForumFiles/List',
    summary: 'The attachments of the posts and comments that the caller may read.',
    access: 'public',
    filter: z
      .object({
        communityId: idOf('Community').optional().describe('In this community.'),
        search: searchWordsInput('file’s name'),
      })
      .meta({
        id: 'ForumFileFilter',
        description: 'Narrows a list of files. All parts must hold.',
      }),
    sortField: byCreationDate,
    node: forumFileSchema,
  }),
  remove: commandEndpoint({
    path: '/api/ForumFiles/Remove',
    summary: 'Takes a file off its message, as its author or a moderator, which frees its room.',
    access: 'signedIn',
    input: z.object({ id: idOf('ForumFile').describe('The file.') }),
    output: nothing,
  }),
};
