import { z } from 'zod';
import {
  clearable,
  enumOf,
  idOf,
  line,
  markdownText,
  searchWordsInput,
  setOf,
  text,
  titleInput,
  versionedInput,
} from '../platform/fields.ts';
import { kindOfId } from '../platform/ids.ts';
import { LIMITS } from '../platform/limits.ts';
import { pollInput } from './polls.ts';
import { REPORT_STATUSES } from './vocabulary.ts';

export const reportStatus = enumOf(
  'ReportStatus',
  REPORT_STATUSES,
  'Open: it waits. Upheld: the message was hidden. Dismissed: it was left.',
);

export const messageInput = z.object({
  id: z
    .string()
    .refine((id) => kindOfId(id) === 'Post' || kindOfId(id) === 'Comment')
    .meta({ format: 'id' })
    .describe('The post or comment.'),
});

export const threadInput = z.object({ id: idOf('Post').describe('The post.') });

const forumFields = z.object({
  name: titleInput.describe('Its name.'),
  description: clearable(line(LIMITS.shortText)).describe('What belongs in it.'),
});
export const forumCreateInput = forumFields.extend({
  communityId: idOf('Community').describe('Its community.'),
});
export const forumUpdateInput = forumFields.partial().extend(versionedInput('Forum').shape);

const SYNTAX =
  'Images are `![…](file:<id>)`, of uploads with the purpose PrivateImage; mentions are `[@…](user:<id>)`.';

const attachmentIds = setOf(idOf('File'), LIMITS.attachments).describe(
  'All of its attachments: uploads with the purpose Attachment.',
);

const postFields = z.object({
  attachmentIds,
  isQuestion: z.boolean().optional().describe('Whether a comment can be accepted as its answer.'),
  title: titleInput.describe('Its title.'),
  description: markdownText(LIMITS.longText).min(1).describe(`Its text. ${SYNTAX}`),
});
export const postCreateInput = postFields.extend({
  forumId: idOf('Forum').describe('The forum to post in.'),
  poll: pollInput.nullish().describe('A poll to hold in it.'),
});
export const postUpdateInput = postFields.partial().extend(versionedInput('Post').shape);

const commentText = markdownText(LIMITS.note).min(1).describe(`Its text. ${SYNTAX}`);
export const commentCreateInput = z.object({
  postId: idOf('Post').describe('The post that it answers.'),
  text: commentText,
  attachmentIds,
});
export const commentUpdateInput = versionedInput('Comment').extend({
  text: commentText,
  attachmentIds,
});

export const messageReportInput = messageInput.extend({
  reason: text(LIMITS.note).min(1).describe('What the moderators are told.'),
});

const place = {
  communityId: idOf('Community').optional().describe('In this community.'),
  forumId: idOf('Forum').optional().describe('In this forum.'),
};

export const forumFilter = z
  .object({ namePattern: line(LIMITS.searchPattern).optional().describe('Text in the name.') })
  .meta({ id: 'ForumFilter', description: 'Narrows a list of forums.' });

export const postFilter = z
  .object({
    ...place,
    isPinned: z.boolean().optional().describe('Only the pinned ones, or only the others.'),
    unansweredOnly: z
      .boolean()
      .optional()
      .describe(
        'Only those that are not pinned, locked or hidden, and on which nobody else has commented and nobody has voted.',
      ),
  })
  .meta({ id: 'PostFilter', description: 'Narrows a list of posts. All parts must hold.' });

export const commentFilter = z
  .object({ from: idOf('Comment').optional().describe('This comment and the later ones.') })
  .meta({ id: 'CommentFilter', description: 'Narrows a list of comments.' });

export const messageFilter = z
  .object({
    ...place,
    search: searchWordsInput('title or text'),
  })
  .meta({ id: 'MessageFilter', description: 'Narrows a search of posts and comments.' });

export const reportFilter = z
  .object({
    communityId: place.communityId,
    status: reportStatus.optional().describe('In this state.'),
  })
  .meta({ id: 'ReportFilter', description: 'Narrows a list of reports. All parts must hold.' });
