import { z } from 'zod';
import { readEndpoint } from '../platform/endpoint.ts';
import { id, instant } from '../platform/fields.ts';
import { KEY_SCOPES } from '../platform/key-scopes.ts';
import { LIMITS } from '../platform/limits.ts';
import { DEFAULT_PAGE_SIZE } from '../platform/paging.ts';

export const changeSchema = z
  .object({
    type: z
      .string()
      .describe(
        'What happened, such as `activity.approved`. `….refreshed` says that it reads differently because of something else. More types may be added.',
      ),
    entityId: id.describe('What it happened to.'),
    occurredAt: instant.describe('When it happened.'),
    isRemoval: z
      .boolean()
      .describe(
        'Whether the entity is gone, or out of the caller’s sight, so that a copy of it should go too.',
      ),
  })
  .meta({ id: 'Change', description: 'Something that happened to an entity.' });

export const changeFeedSchema = z
  .object({
    changes: z
      .array(changeSchema)
      .describe('In the order in which they became known. It may be empty while more follow.'),
    cursor: z.string().describe('Keep it, and pass it as `after` next time.'),
    hasMore: z.boolean().describe('Whether to ask again at once.'),
  })
  .meta({ id: 'ChangeFeed', description: 'The next part of the change log.' });

export type ChangeFeed = z.infer<typeof changeFeedSchema>;

export const changeEndpoints = {
  list: readEndpoint({
    path: '/api/Changes/List',
    summary:
      'What has changed since a cursor, among all that a service key or an Admin may read. No late commit is missed.',
    access: 'signedIn',
    keyScopes: KEY_SCOPES,
    input: z.object({
      after: z
        .string()
        .regex(/^\d{1,15}$/)
        .optional()
        .describe('The `cursor` of the last visit. Without it, the log starts at its beginning.'),
      first: z
        .int()
        .min(1)
        .max(LIMITS.pageSize)
        .default(DEFAULT_PAGE_SIZE)
        .describe('At most this many changes.'),
    }),
    output: changeFeedSchema,
  }),
};
