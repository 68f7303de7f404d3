import type { Context } from '#api/platform/context.ts';
import { threadPath } from '#domain/forums/vocabulary.ts';
import type { Described } from '../communities/subjects.ts';
import { findMessages } from './queries/read.ts';
import { findReports } from './queries/reports.ts';

/** Being able to read an open forum is not enough: someone who has left or been banned hears no more. */
export async function describeMessages(ctx: Context, ids: readonly string[]): Promise<Described[]> {
  return (await findMessages(ctx, ids))
    .filter(({ allowedActions }) => allowedActions.includes('follow'))
    .map(({ id, postId, title }) => ({ id, title, path: threadPath(postId, id) }));
}

export async function describeReports(ctx: Context, ids: readonly string[]): Promise<Described[]> {
  return (await findReports(ctx, ids)).flatMap(({ id, reportedTitle, threadTitle, reason }) => {
    const title = reportedTitle ?? threadTitle;
    return title ? [{ id, title, path: '/dashboard/reports', reason }] : [];
  });
}
