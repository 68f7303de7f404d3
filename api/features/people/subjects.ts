import type { Context } from '#api/platform/context.ts';
import { fullName } from '#domain/users/names.ts';
import { findDirectMessages } from './queries/messages.ts';

interface DescribedMessage {
  id: string;
  title: string;
  path: string;
  byType: {
    DirectMessageReceived: { body: string };
    DirectMessageReported: { path: string; reason: string | null };
  };
}

export async function describeDirectMessages(
  ctx: Context,
  ids: readonly string[],
): Promise<DescribedMessage[]> {
  return (await findDirectMessages(ctx, ids)).map(
    ({ id, sender, subject, text, reportReason }) => ({
      id,
      title: `${fullName(sender)}: ${subject}`,
      path: '/messages',
      byType: {
        DirectMessageReceived: { body: text },
        DirectMessageReported: { path: '/dashboard/reportedMessages', reason: reportReason },
      },
    }),
  );
}
