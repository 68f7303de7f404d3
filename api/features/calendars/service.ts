import { findBranding } from '#api/platform/branding/queries.ts';
import { recordChange } from '#api/platform/changes/record.ts';
import type { Context } from '#api/platform/context.ts';
import { randomToken } from '#api/platform/tokens/signer.ts';
import { signedInUser } from '#domain/access/actor.ts';
import type { CalendarFeed } from '#domain/calendars/contract.ts';
import { found, foundOne } from '#domain/platform/errors.ts';
import { findActivities, getActivity } from '../activities/queries/read.ts';
import { findCommunities } from '../communities/queries/read.ts';
import { findActor } from '../users/queries.ts';
import { toICalendar } from './icalendar.ts';
import { deleteFeed, findFeed, findFeedActivityIds, upsertFeed } from './queries.ts';

export async function getFeed(ctx: Context): Promise<CalendarFeed> {
  const feed = await findFeed(ctx, { userId: signedInUser(ctx.actor).userId });
  return { url: feed ? `${ctx.config.publicUrl}/calendars/people/${feed.secret}.ics` : null };
}

export async function setFeed(
  ctx: Context,
  { isEnabled }: { isEnabled: boolean },
): Promise<CalendarFeed> {
  const { userId } = signedInUser(ctx.actor);
  await (isEnabled ? upsertFeed(ctx, { userId, secret: randomToken() }) : deleteFeed(ctx, userId));
  await recordChange(ctx, { type: 'user.calendarFeedChanged', entityId: userId });
  return getFeed(ctx);
}

export async function activityCalendar(ctx: Context, id: string): Promise<string> {
  return toICalendar(ctx, [await getActivity(ctx, id)]);
}

export async function communityCalendar(ctx: Context, communityId: string): Promise<string> {
  const { name } = foundOne(await findCommunities(ctx, [communityId]));
  return toICalendar(
    ctx,
    await findActivities(ctx, await findFeedActivityIds(ctx, { communityId })),
    name,
  );
}

/** A calendar program cannot sign in, so the secret in the address stands for its owner. */
export async function personalCalendar(ctx: Context, secret: string): Promise<string> {
  const { userId } = found(await findFeed(ctx, { secret }));
  const asOwner = { ...ctx, actor: found(await findActor(ctx, userId)) };
  return toICalendar(
    ctx,
    await findActivities(asOwner, await findFeedActivityIds(ctx, { userId })),
    (await findBranding(ctx.db, ctx.config)).name,
  );
}
