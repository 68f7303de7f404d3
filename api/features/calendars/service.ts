import { LRUCache } from 'lru-cache';
import { findBranding } from '#api/platform/branding/queries.ts';
import { recordChange } from '#api/platform/changes/record.ts';
import type { Context } from '#api/platform/context.ts';
import { randomToken } from '#api/platform/tokens/signer.ts';
import { signedInUser, VISITOR } from '#domain/access/actor.ts';
import type { CalendarFeed } from '#domain/calendars/contract.ts';
import { found, foundOne } from '#domain/platform/errors.ts';
import { MEGABYTE } from '#domain/platform/limits.ts';
import { getActivity } from '../activities/queries/read.ts';
import { findCommunities } from '../communities/queries/read.ts';
import { findAccount, findActor } from '../users/queries.ts';
import { type Calendar, toICalendar } from './icalendar.ts';
import {
  type CalendarEntry,
  deleteFeed,
  findCalendarMeetings,
  findCommunityEntries,
  findCommunityStamp,
  findFeed,
  findPersonalEntries,
  findSavedDeadlines,
  upsertFeed,
} from './queries.ts';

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

async function withMeetings(ctx: Context, entries: CalendarEntry[]): Promise<Calendar> {
  const ids = entries.map(({ id }) => id);
  return { entries, meetings: await findCalendarMeetings(ctx, ids) };
}

export async function activityCalendar(ctx: Context, id: string): Promise<string> {
  const activity = await getActivity(ctx, id);
  const isOffer = activity.viewerEnrollmentState === 'Offered';
  return toICalendar(ctx, await withMeetings(ctx, [{ ...activity, isOffer }]));
}

/** Every subscriber asks each hour for the same text, which is dear to write. */
const communityFeeds = new LRUCache<string, { stamp: string; text: string }>({
  maxSize: 16 * MEGABYTE,
  sizeCalculation: ({ text }) => 2 * text.length,
});

function keptFeed(communityId: string, stamp: string): string | undefined {
  const kept = communityFeeds.get(communityId);
  return kept?.stamp === stamp ? kept.text : undefined;
}

export async function communityCalendar(ctx: Context, communityId: string): Promise<string> {
  const { name } = foundOne(await findCommunities(ctx, [communityId]));
  const stamp = [await findCommunityStamp(ctx, communityId), ctx.config.publicUrl, name].join(' ');
  const kept = keptFeed(communityId, stamp);
  if (kept) return kept;
  const entries = await findCommunityEntries(ctx, communityId);
  // Everyone gets the same text, so it holds no joining links.
  const calendar = await withMeetings({ ...ctx, actor: VISITOR }, entries);
  // Of the requests that arrive together, only the first has to write it.
  const text = keptFeed(communityId, stamp) ?? toICalendar(ctx, calendar, name);
  communityFeeds.set(communityId, { stamp, text });
  return text;
}

/** A calendar program cannot sign in, so the secret in the address stands for its owner. */
export async function personalCalendar(ctx: Context, secret: string): Promise<string> {
  const { userId } = found(await findFeed(ctx, { secret }));
  const actor = found(await findActor(ctx, userId));
  const { name } = await findBranding(ctx.db, ctx.config);
  const entries = await findPersonalEntries(ctx, userId);
  const { language } = found(await findAccount(ctx, { id: userId }));
  const saved = { language, activities: await findSavedDeadlines(ctx, userId) };
  return toICalendar(ctx, { ...(await withMeetings({ ...ctx, actor }, entries)), saved }, name);
}
