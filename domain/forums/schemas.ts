import { z } from 'zod';
import { allowedActionsOf } from '../access/contract.ts';
import { attachmentSchema, imageSchema } from '../files/contract.ts';
import { id, instant, markdown, version } from '../platform/fields.ts';
import { reportStatus } from './inputs.ts';
import { forumPolicy, messagePolicy, reportPolicy } from './policy.ts';
import { pollSchema } from './polls.ts';

export const forumSchema = z
  .object({
    id,
    version,
    communityId: id.describe('Its community.'),
    name: z.string().describe('Its name.'),
    description: z.string().nullable().describe('What belongs in it.'),
    postCount: z.int().describe('How many of its posts the caller can see.'),
    allowedActions: allowedActionsOf(forumPolicy),
  })
  .meta({ id: 'Forum', description: 'A place for posts in a community.' });

const message = z.object({
  id,
  version,
  postId: id.describe('The post that starts its thread.'),
  forumId: id.describe('Its forum.'),
  communityId: id.describe('Its community.'),
  authorId: id.describe('Who wrote it.'),
  date: instant.describe('When it was written.'),
  editedAt: instant.nullable().describe('When its author last changed it.'),
  images: z.array(imageSchema).describe('The pictures in its text, at addresses that expire.'),
  attachments: z.array(attachmentSchema).describe('Its files, at addresses that expire.'),
  isHidden: z.boolean().describe('Whether only its author and the moderators see it.'),
  isUnread: z.boolean().describe('Whether the caller is a member who has yet to read it.'),
  likeCount: z.int().describe('How many people like it.'),
  viewerLikes: z.boolean().describe('Whether the caller likes it.'),
  allowedActions: allowedActionsOf(messagePolicy),
});

export const postSchema = message
  .extend({
    title: z.string().describe('Its title.'),
    description: markdown.describe('Its text.'),
    poll: pollSchema.nullable().describe('Its poll.'),
    isQuestion: z.boolean().describe('Whether a comment can be accepted as its answer.'),
    acceptedAnswerId: id.nullable().describe('The comment that answers it.'),
    isPinned: z.boolean().describe('Whether it stays above the other posts.'),
    isLocked: z.boolean().describe('Whether only moderators may still write in its thread.'),
    lastInteractionAt: instant.describe('When it or its newest comment was written.'),
    commentCount: z.int().describe('How many of its comments the caller can see.'),
    unreadCount: z.int().describe('How many comments have come since the caller last read it.'),
    firstUnreadCommentId: id.nullable().describe('The first of those.'),
    viewerFollows: z.boolean().describe('Whether the caller is told of new comments.'),
  })
  .meta({ id: 'Post', description: 'The start of a thread in a forum.' });

export const commentSchema = message
  .extend({ text: markdown.describe('Its text.') })
  .meta({ id: 'Comment', description: 'An answer in a post’s thread.' });

export const messageSchema = z.union([postSchema, commentSchema]);

export const reportSchema = z
  .object({
    id,
    version,
    messageId: id.describe('The post or comment.'),
    communityId: id.describe('The message’s community.'),
    authorId: id.describe('Who wrote the message.'),
    reportedTitle: z
      .string()
      .nullable()
      .describe('The title of its thread when it was reported. Null once the report is closed.'),
    reportedText: markdown
      .nullable()
      .describe('The message’s text when it was reported. Null once the report is closed.'),
    reportedImages: z
      .array(imageSchema)
      .describe('The pictures in that text, at addresses that expire.'),
    reportedAttachments: z
      .array(attachmentSchema)
      .describe('The files that it had, at addresses that expire.'),
    isEditedSince: z.boolean().describe('Whether the message was edited after it was reported.'),
    reporterId: id.describe('Who reported it.'),
    reason: z.string().describe('What they said is wrong with it.'),
    status: reportStatus.describe('What has come of it.'),
    createdAt: instant.describe('When it was made.'),
    allowedActions: allowedActionsOf(reportPolicy),
  })
  .meta({ id: 'Report', description: 'A member’s complaint about a post or comment.' });

export type Forum = z.infer<typeof forumSchema>;
export type Post = z.infer<typeof postSchema>;
export type Comment = z.infer<typeof commentSchema>;
export type Message = Post | Comment;
export type Report = z.infer<typeof reportSchema>;
