import type { z } from 'zod';
import type { Context } from '#api/platform/context.ts';
import { signedInUser } from '#domain/access/actor.ts';
import type {
  FollowedInbox,
  Notification,
  notificationEndpoints,
} from '#domain/notifications/contract.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import { inEachLanguage } from '#domain/platform/languages.ts';
import type { Page } from '#domain/platform/paging.ts';
import { describeAmendments } from './amended.ts';
import { headlineOf } from './headline.ts';
import { findInboxStamp, findOwnRows, findSignals, pageOfNotifications } from './queries/inbox.ts';
import { findSubjects, pathOf } from './subjects.ts';
import type { StoredNotification } from './tables.ts';

/** Leaves out the rows whose subjects the actor may no longer see. */
async function describe(ctx: Context, rows: StoredNotification[]): Promise<Notification[]> {
  const subjects = await findSubjects(
    ctx,
    rows.map(({ subjectId }) => subjectId),
  );
  const changed = await describeAmendments(ctx, rows);
  return rows.flatMap((row) => {
    const subject = subjects.get(row.subjectId);
    if (!subject) return [];
    const { whatChanged } = subject;
    return {
      ...row,
      path: pathOf(subject, row.type),
      whatChanged: whatChanged
        ? inEachLanguage((language) => whatChanged(language).join('\n'))
        : (changed.get(row.id) ?? null),
      headline: inEachLanguage((language) => headlineOf(row, subject.title, language)),
    };
  });
}

const isUnread = ({ readAt }: StoredNotification): boolean => readAt === null;

export async function findNotifications(
  ctx: Context,
  ids: readonly string[],
): Promise<Notification[]> {
  return describe(ctx, await findOwnRows(ctx, ids));
}

export async function listNotifications(
  ctx: Context,
  request: InputOf<typeof notificationEndpoints.list>,
): Promise<Page<Notification>> {
  const rows = await findOwnRows(ctx);
  return pageOfNotifications(
    ctx,
    await describe(ctx, request.unreadOnly ? rows.filter(isUnread) : rows),
    request,
  );
}

const channelOf = ({ signer }: Context, userId: string): string =>
  signer.sign('inbox channel', userId).slice(0, 16);

export async function getInbox(
  ctx: Context,
  { unlessStamp }: { unlessStamp?: string },
): Promise<FollowedInbox | null> {
  const stamp = await findInboxStamp(ctx);
  if (stamp === unlessStamp) return null;
  const unread = await describe(ctx, (await findOwnRows(ctx)).filter(isUnread));
  return {
    stamp,
    unreadCount: unread.length,
    channel: channelOf(ctx, signedInUser(ctx.actor).userId),
  };
}

export async function getSignals(
  ctx: Context,
  { after }: InputOf<typeof notificationEndpoints.getSignals>,
): Promise<z.infer<typeof notificationEndpoints.getSignals.output>> {
  const { changed, ...state } = await findSignals(ctx, after);
  return {
    ...state,
    signals: changed.map(([userId, mark]) => ({ channel: channelOf(ctx, userId), mark })),
  };
}
