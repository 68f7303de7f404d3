import { setTimeout as pause } from 'node:timers/promises';
import type { Context } from '#bff/platform/context.ts';
import { builder } from '#bff/platform/schema/builder.ts';
import { valueType } from '#bff/platform/schema/output-types.ts';
import {
  type Inbox,
  inboxSchema,
  notificationEndpoints as endpoints,
} from '#domain/notifications/contract.ts';

const POLL_MS = 3_000;

/** The database is the only thing that all processes share, so it is asked, under the caller's token. */
async function* follow(ctx: Context, first: Inbox | null): AsyncGenerator<Inbox> {
  const signal = ctx.holdOpen();
  let [inbox, unlessStamp] = [first, first?.stamp];
  for (;;) {
    if (inbox) yield inbox;
    try {
      await pause(POLL_MS, undefined, { signal });
      inbox = await ctx.api(endpoints.getInbox, { unlessStamp });
      unlessStamp = inbox?.stamp ?? unlessStamp;
    } catch {
      // The caller has left, their token has expired or the API is away: subscribing again tells which.
      return;
    }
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
