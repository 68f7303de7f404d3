import type { Context } from '#bff/platform/context.ts';
import { builder } from '#bff/platform/schema/builder.ts';
import { valueType } from '#bff/platform/schema/output-types.ts';
import {
  type FollowedInbox,
  type Inbox,
  inboxSchema,
  notificationEndpoints as endpoints,
} from '#domain/notifications/contract.ts';

/** The process hears that the inbox may have changed, and it is then read under the caller's token. */
async function* follow(ctx: Context, first: FollowedInbox | null): AsyncGenerator<Inbox> {
  if (!first) return;
  const wakings = ctx.followInbox(first.channel);
  let unlessStamp = first.stamp;
  yield first;
  try {
    for await (const _ of wakings) {
      const inbox = await ctx.api(endpoints.getInbox, { unlessStamp });
      if (!inbox) continue;
      unlessStamp = inbox.stamp;
      yield inbox;
    }
  } catch {
    // The caller has left, their token has expired or the API is away: subscribing again tells which.
  }
}

builder.subscriptionType({
  description: 'What can be followed, over server-sent events.',
  fields: (t) => ({
    inboxChanged: t.field({
      type: valueType(inboxSchema),
      description:
        'The caller’s inbox now, and after each change. It ends when their token expires.',
      authScopes: { signedIn: true },
      subscribe: async (_root, _args, ctx) => follow(ctx, await ctx.api(endpoints.getInbox, {})),
      resolve: (inbox: Inbox) => inbox,
    }),
  }),
});
