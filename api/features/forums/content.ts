import { recordChange } from '#api/platform/changes/record.ts';
import type { Context } from '#api/platform/context.ts';
import { plainTextOf } from '#common/markdown/plain-text.ts';
import { mentionedUserIds } from '#domain/forums/text.ts';
import { problem, Refusal } from '#domain/platform/errors.ts';
import { LIMITS } from '#domain/platform/limits.ts';
import { checkedImageIds } from '../files/embedding.ts';
import { findBlockerIds } from '../users/blocks/queries.ts';
import { findMembersAmong } from './queries/audience.ts';
import type { MessageRecord } from './queries/read.ts';

interface Content {
  title: string;
  body: string;
  searchText: string;
  imageIds: string[];
}

export function searchTextOf(title: string, body: string): string {
  return `${title} ${plainTextOf(body)}`;
}

/** Checks what was written, and gives the columns that follow from it. */
export async function contentOf(
  ctx: Context,
  { field, title = '', body }: { field: string; title?: string; body: string },
  current?: MessageRecord,
): Promise<Content> {
  if (mentionedUserIds(body).length > LIMITS.mentions) {
    throw new Refusal(problem('TOO_MANY_MENTIONS', field, { value: LIMITS.mentions }));
  }
  const imageIds = await checkedImageIds(ctx, { field, text: body, currentIds: current?.imageIds });
  return { title, body, imageIds, searchText: searchTextOf(title, body) };
}

/** Tells the members whom a text mentions and its earlier version did not, unless they block its author, and gives their ids. */
export async function tellMentioned(
  ctx: Context,
  message: MessageRecord,
  earlierBody = '',
): Promise<string[]> {
  const known = mentionedUserIds(earlierBody);
  const added = mentionedUserIds(message.body).filter((id) => !known.includes(id));
  const members = await findMembersAmong(ctx, message.communityId, added);
  if (members.length === 0) return [];
  const blockers = await findBlockerIds(ctx, message.authorId, members);
  const userIds = members.filter((id) => !blockers.includes(id));
  if (userIds.length > 0) {
    await recordChange(ctx, {
      type: 'message.mentioned',
      entityId: message.id,
      notify: { type: 'Mentioned', userIds },
    });
  }
  return userIds;
}
