import { valueType } from '#bff/platform/schema/output-types.ts';
import { snippetOf } from '#common/markdown/snippet.ts';
import { attachmentSchema, imageSchema } from '#domain/files/contract.ts';
import { commentSchema, type Message } from '#domain/forums/schemas.ts';
import { problem, Refusal } from '#domain/platform/errors.ts';
import { kindOfId } from '#domain/platform/ids.ts';
import { LIMITS } from '#domain/platform/limits.ts';
import { snippetPartSchema } from '#domain/search/contract.ts';
import { Community } from '../communities/refs.ts';
import { User } from '../users/refs.ts';
import { Forum, messageInterface, Post } from './refs.ts';

const about = (name: keyof typeof commentSchema.shape): { description?: string } => ({
  description: commentSchema.shape[name].description,
});

messageInterface.implement({
  description: 'What posts and comments have in common.',
  resolveType: ({ id }) => kindOfId(id),
  fields(t) {
    const may = (
      action: Message['allowedActions'][number],
      meaning: string,
    ): ReturnType<typeof t.boolean> =>
      t.boolean({
        description: `Whether the caller may ${meaning}.`,
        resolve: ({ allowedActions }) => allowedActions.includes(action),
      });
    return {
      id: t.exposeID('id', { description: 'Its id.' }),
      date: t.expose('date', { type: 'DateTime', ...about('date') }),
      editedAt: t.expose('editedAt', { type: 'DateTime', nullable: true, ...about('editedAt') }),
      images: t.expose('images', { type: [valueType(imageSchema)], ...about('images') }),
      attachments: t.expose('attachments', {
        type: [valueType(attachmentSchema)],
        ...about('attachments'),
      }),
      isHidden: t.exposeBoolean('isHidden', about('isHidden')),
      isUnread: t.exposeBoolean('isUnread', about('isUnread')),
      likeCount: t.exposeInt('likeCount', about('likeCount')),
      viewerLikes: t.exposeBoolean('viewerLikes', about('viewerLikes')),
      author: t.field({
        type: User.ref,
        nullable: true,
        ...about('authorId'),
        resolve: ({ authorId }, _, ctx) => User.load(ctx, authorId),
      }),
      post: t.field({
        type: Post.ref,
        nullable: true,
        ...about('postId'),
        resolve: ({ postId }, _, ctx) => Post.load(ctx, postId),
      }),
      forum: t.field({
        type: Forum.ref,
        nullable: true,
        ...about('forumId'),
        resolve: ({ forumId }, _, ctx) => Forum.load(ctx, forumId),
      }),
      community: t.field({
        type: Community.ref,
        nullable: true,
        ...about('communityId'),
        resolve: ({ communityId }, _, ctx) => Community.load(ctx, communityId),
      }),
      snippet: t.field({
        type: [valueType(snippetPartSchema)],
        description: 'A few lines of its text, without markup.',
        args: {
          search: t.arg.string({ description: 'Words to show and mark. Without them, its start.' }),
        },
        resolve(message, { search }) {
          const value = LIMITS.searchPattern;
          if (search && search.length > value)
            throw new Refusal(problem('TOO_LONG', 'search', { value }));
          return snippetOf('title' in message ? message.description : message.text, search ?? '');
        },
      }),
      viewerCanLike: may('like', 'like it'),
      viewerCanReport: may('report', 'report it'),
      viewerCanEdit: may('edit', 'edit it now'),
      viewerCanDelete: may('delete', 'delete it'),
      viewerCanModerate: may('moderate', 'moderate its forum, and pin or lock a post'),
      viewerCanHide: may('hide', 'hide it, or show it again'),
    };
  },
});
