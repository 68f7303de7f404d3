import { randomInt } from 'node:crypto';
import type { Context } from '#api/platform/context.ts';
import { foundOne } from '#domain/platform/errors.ts';
import { addDays, after, dayIn } from '#domain/platform/time.ts';
import { describeScale, type Scale } from '#domain/results/marks.ts';
import { CODE_ALPHABET, CODE_LENGTH } from '#domain/transcripts/code.ts';
import type { DaySpan } from '#domain/transcripts/contract.ts';
import { fullName } from '#domain/users/names.ts';
import type { ActivityRecord } from '../activities/queries/read.ts';
import { findInstitutions } from '../institutions/queries.ts';
import { findMeetingPlaces, type Student } from './queries/students.ts';
import type { Issue } from './queries/write.ts';

const newCode = (): string =>
  Array.from({ length: CODE_LENGTH }, () => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)]).join(
    '',
  );

/** Takes them in the order of their first days. */
function joinAdjacent(spans: readonly DaySpan[]): DaySpan[] {
  const joined: DaySpan[] = [];
  for (const { from, to } of spans) {
    const last = joined.at(-1);
    if (!last || addDays(last.to, 1) < from) joined.push({ from, to });
    else if (to > last.to) last.to = to;
  }
  return joined;
}

/** From the timetable or, without one, from the period and the mode. */
async function daysOf(
  ctx: Context,
  { id, timeZone, participationMode: mode, ...period }: ActivityRecord,
): Promise<{ onSite: DaySpan[]; online: DaySpan[] }> {
  const days = (await findMeetingPlaces(ctx, id)).map(({ startsAt, endsAt, ...place }) => ({
    ...place,
    from: dayIn(timeZone, startsAt),
    // One that ends at midnight does not reach the next day.
    to: dayIn(timeZone, after(endsAt, -1)),
  }));
  const { periodStartDate: from, periodEndDate: to } = period;
  if (days.length === 0 && from && to)
    days.push({ from, to, isOnSite: mode !== 'Remote', isOnline: mode !== 'InPerson' });
  return {
    onSite: joinAdjacent(days.filter(({ isOnSite }) => isOnSite)),
    online: joinAdjacent(days.filter(({ isOnline }) => isOnline)),
  };
}

/** Copied, so that what a code proves cannot be changed by renaming a profile or moving a meeting. */
export async function prepareIssues(
  ctx: Context,
  activity: ActivityRecord,
  scale: Scale,
  students: readonly Student[],
): Promise<Issue[]> {
  const shared = {
    activityTitle: activity.title,
    hostName: foundOne(await findInstitutions(ctx, [activity.providerId])).name,
    eqfLevel: activity.eqfLevel,
    ...(await daysOf(ctx, activity)),
    scale: describeScale(scale),
    availableCredits: activity.ectsCredits ?? 0,
    issuedOn: dayIn(activity.timeZone, ctx.clock.now()),
  };
  return students.map(({ id, name, surname, studentNumber, homeName }) => ({
    id,
    code: newCode(),
    particulars: { ...shared, studentName: fullName({ name, surname }), studentNumber, homeName },
  }));
}
