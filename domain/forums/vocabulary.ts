export const POST_SORT_FIELDS = ['PublishDate', 'NewestInteraction'] as const;

export const REPORT_STATUSES = ['Open', 'Upheld', 'Dismissed'] as const;
export type ReportStatus = (typeof REPORT_STATUSES)[number];

/** The same word in both languages. */
export const GENERAL_FORUM_NAME = 'General';

/** The page of a thread, opened at one of its messages if one is given. */
export function threadPath(postId: string, messageId?: string | null): string {
  return `/posts/${postId}${messageId && messageId !== postId ? `?comment=${messageId}` : ''}`;
}
