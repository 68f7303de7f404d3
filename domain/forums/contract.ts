import { z } from 'zod';
import { batchEndpoint, commandEndpoint, nothing } from '../platform/endpoint.ts';
import { clearable, enumOf, idOf, versionedInput } from '../platform/fields.ts';
import { LIMITS } from '../platform/limits.ts';
import { byCreationDate, listByParentEndpoint, listEndpoint } from '../platform/paging.ts';
import * as inputs from './inputs.ts';
import { commentSchema, forumSchema, messageSchema, postSchema, reportSchema } from './schemas.ts';
import { POST_SORT_FIELDS } from './vocabulary.ts';

const access = 'signedIn';
const flag = (description: string): z.ZodBoolean => z.boolean().describe(description);

export const forumEndpoints = {
  getByIds: batchEndpoint('Forums', forumSchema),
  listByCommunities: listByParentEndpoint(
    listEndpoint({
      path: '/api/Forums/List',
      summary: 'Forums.',
      access: 'public',
      filter: inputs.forumFilter,
      sortField: byCreationDate,
      node: forumSchema,
    }),
    {
      path: '/api/Forums/ListByCommunities',
      summary: 'The community’s forums that the caller may read, oldest first.',
    },
  ),
  create: commandEndpoint({
    path: '/api/Forums/Create',
    summary: 'Adds a forum to an approved community.',
    access,
    input: inputs.forumCreateInput,
    output: forumSchema,
  }),
  update: commandEndpoint({
    path: '/api/Forums/Update',
    summary: 'Renames or describes a forum.',
    access,
    input: inputs.forumUpdateInput,
    output: forumSchema,
  }),
  delete: commandEndpoint({
    path: '/api/Forums/Delete',
    summary: 'Deletes a forum other than the general one, with its posts.',
    access,
    input: versionedInput('Forum'),
    output: nothing,
  }),
};

const onPost = { access, output: postSchema } as const;

export const postEndpoints = {
  getByIds: batchEndpoint('Posts', postSchema),
  list: listEndpoint({
    path: '/api/Posts/List',
    summary: 'The posts that match a filter.',
    access: 'public',
    filter: inputs.postFilter,
    sortField: enumOf('PostSortField', POST_SORT_FIELDS, 'What posts are sorted by.').default(
      'PublishDate',
    ),
    node: postSchema,
  }),
  create: commandEndpoint({
    ...onPost,
    path: '/api/Posts/Create',
    summary: 'Starts a thread, which the caller then follows.',
    input: inputs.postCreateInput,
  }),
  update: commandEndpoint({
    ...onPost,
    path: '/api/Posts/Update',
    summary: 'Edits the caller’s own post.',
    input: inputs.postUpdateInput,
  }),
  pin: commandEndpoint({
    ...onPost,
    path: '/api/Posts/Pin',
    summary: 'Pins or unpins a post.',
    input: inputs.threadInput.extend({ isPinned: flag('Whether to pin it.') }),
  }),
  lock: commandEndpoint({
    ...onPost,
    path: '/api/Posts/Lock',
    summary: 'Locks or unlocks a thread.',
    input: inputs.threadInput.extend({ isLocked: flag('Whether to lock it.') }),
  }),
  follow: commandEndpoint({
    ...onPost,
    path: '/api/Posts/Follow',
    summary: 'Starts or stops following a thread.',
    input: inputs.threadInput.extend({ isFollowing: flag('Whether to be told of new comments.') }),
  }),
  vote: commandEndpoint({
    ...onPost,
    path: '/api/Posts/Vote',
    summary: 'Casts the caller’s one vote in a post’s poll, in place of any earlier one.',
    input: inputs.threadInput.extend({
      choices: z
        .array(z.int().min(0))
        .max(LIMITS.poll.choices)
        .readonly()
        .describe('Positions in the poll’s choices, from 0. None takes the vote back.'),
    }),
  }),
  closePoll: commandEndpoint({
    ...onPost,
    path: '/api/Posts/ClosePoll',
    summary: 'Ends the voting in a post’s poll now.',
    input: inputs.threadInput,
  }),
  acceptAnswer: commandEndpoint({
    ...onPost,
    path: '/api/Posts/AcceptAnswer',
    summary: 'Marks a comment as the answer to a question, in place of any other.',
    input: inputs.threadInput.extend({
      commentId: idOf('Comment').nullish().describe('Without it, no answer is accepted.'),
    }),
  }),
  markRead: commandEndpoint({
    ...onPost,
    path: '/api/Posts/MarkRead',
    summary: 'Records how far the caller has read a thread. It never moves back.',
    input: inputs.threadInput.extend({
      commentId: clearable(idOf('Comment')).describe(
        'The last comment read. Without it, only the post.',
      ),
    }),
  }),
};

export const commentEndpoints = {
  getByIds: batchEndpoint('Comments', commentSchema),
  listByPosts: listByParentEndpoint(
    listEndpoint({
      path: '/api/Comments/List',
      summary: 'Comments.',
      access: 'public',
      filter: inputs.commentFilter,
      sortField: byCreationDate,
      node: commentSchema,
    }),
    { path: '/api/Comments/ListByPosts', summary: 'The post’s comments, oldest first.' },
  ),
  create: commandEndpoint({
    path: '/api/Comments/Create',
    summary: 'Answers a post. The caller then follows it, unless they have chosen not to.',
    access,
    input: inputs.commentCreateInput,
    output: commentSchema,
  }),
  update: commandEndpoint({
    path: '/api/Comments/Update',
    summary: 'Edits the caller’s own comment.',
    access,
    input: inputs.commentUpdateInput,
    output: commentSchema,
  }),
};

export const messageEndpoints = {
  list: listEndpoint({
    path: '/api/Messages/List',
    summary: 'Searches the posts and comments that the caller may read, newest first.',
    access: 'public',
    filter: inputs.messageFilter,
    sortField: byCreationDate,
    node: messageSchema,
  }),
  like: commandEndpoint({
    path: '/api/Messages/Like',
    summary: 'Likes a post or comment, or takes that back.',
    access,
    input: inputs.messageInput.extend({ isLiked: flag('Whether the caller likes it.') }),
    output: messageSchema,
  }),
  hide: commandEndpoint({
    path: '/api/Messages/Hide',
    summary: 'Hides a post or comment, which upholds its open reports, or shows it again.',
    access,
    input: inputs.messageInput.extend({ isHidden: flag('Whether to hide it.') }),
    output: messageSchema,
  }),
  report: commandEndpoint({
    path: '/api/Messages/Report',
    summary: 'Reports a post or comment to the community’s moderators.',
    access,
    input: inputs.messageReportInput,
    output: nothing,
  }),
  delete: commandEndpoint({
    path: '/api/Messages/Delete',
    summary: 'Deletes the caller’s own comment, or their post with its thread.',
    access,
    input: inputs.messageInput,
    output: nothing,
  }),
};

export const reportEndpoints = {
  getByIds: batchEndpoint('Reports', reportSchema),
  list: listEndpoint({
    path: '/api/Reports/List',
    summary: 'The reports in the communities that the caller moderates, on what others wrote.',
    access,
    filter: inputs.reportFilter,
    sortField: byCreationDate,
    node: reportSchema,
  }),
  resolve: commandEndpoint({
    path: '/api/Reports/Resolve',
    summary: 'Upholds a report, which hides its message, or dismisses it. It can ban the author.',
    access,
    input: versionedInput('Report').extend({
      isUpheld: flag('Whether to hide the message.'),
      bansAuthor: clearable(z.boolean()).describe('Whether to ban its author from the community.'),
    }),
    output: reportSchema,
  }),
};
