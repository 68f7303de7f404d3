import type { Context } from '#api/platform/context.ts';
import type { Person, PersonalData } from '#api/platform/personal-data/hooks.ts';
import { withoutImages } from '#domain/files/embedded.ts';
import { withoutMentionsOf } from '#domain/forums/text.ts';
import { findUploadsOf } from '../files/queries.ts';
import { searchTextOf } from './content.ts';
import { detachEverywhere } from './queries/files.ts';
import { lockReportsShowing, rewriteReport } from './queries/reports.ts';
import { lockMessagesShowing, rewriteMessage } from './queries/write.ts';

/** Takes their name out of mentions and their pictures and files out of messages, whoever wrote them. */
async function removeTraces(ctx: Context, { id: userId }: Person): Promise<void> {
  const fileIds = (await findUploadsOf(ctx, userId)).map(({ id }) => id);
  const theirs = new Set(fileIds);
  const cleaned = (text: string): string => withoutImages(withoutMentionsOf(text, userId), theirs);
  const others = (ids: string[]): string[] => ids.filter((each) => !theirs.has(each));
  for (const { id, title, ...old } of await lockMessagesShowing(ctx, { userId, fileIds })) {
    const body = cleaned(old.body);
    await rewriteMessage(ctx, id, {
      body,
      searchText: searchTextOf(title, body),
      imageIds: others(old.imageIds),
    });
  }
  for (const { id, ...old } of await lockReportsShowing(ctx, { userId, fileIds })) {
    await rewriteReport(ctx, id, {
      reportedText: cleaned(old.reportedText ?? ''),
      reportedImageIds: others(old.reportedImageIds),
    });
  }
  await detachEverywhere(ctx, fileIds);
}

export const personalData: PersonalData = {
  name: 'forums',
  holdings: {
    postsAndComments: {
      table: 'messages',
      by: 'authorId',
      shows: ['id', 'postId', 'title', 'body', 'isHidden', 'createdAt', 'editedAt', 'deletedAt'],
      names: { forumId: 'forums.name' },
      onErasure: 'keep',
    },
    likes: {
      table: 'likes',
      by: 'userId',
      key: ['messageId'],
      shows: ['messageId'],
      onErasure: 'delete',
    },
    votes: {
      table: 'votes',
      by: 'userId',
      key: ['postId'],
      shows: ['postId', 'choices'],
      names: { postId: 'messages.title' },
      onErasure: 'delete',
    },
    threadsRead: {
      table: 'threadReaders',
      by: 'userId',
      key: ['postId'],
      shows: ['postId', 'isFollowing', 'readUntil'],
      onErasure: 'delete',
    },
    // Moderators must still be able to act on what was reported.
    reports: {
      table: 'reports',
      by: 'reporterId',
      shows: ['messageId', 'reason', 'status', 'createdAt'],
      onErasure: 'keep',
    },
  },
  erase: removeTraces,
};
