import type { Context } from '#api/platform/context.ts';
import { translator } from '#api/platform/i18n.ts';
import type { UiLanguage } from '#domain/platform/languages.ts';
import { type Instant, momentIn } from '#domain/platform/time.ts';
import type { MeetingChange, ToldMeeting } from '#domain/timetable/changes.ts';
import { findNotices, type Notice } from '../timetable/queries/notices.ts';
import { findMeetings } from '../timetable/queries/read.ts';
import type { Subject } from './subject.ts';

const lengthOf = ({ startsAt, endsAt }: ToldMeeting): number =>
  Date.parse(endsAt) - Date.parse(startsAt);

function lineOf(
  { was, now, isLinkChanged }: MeetingChange,
  timeZone: string,
  language: UiLanguage,
): string {
  const t = translator('notifications', language);
  const at = (instant: Instant): string => momentIn(timeZone, instant);
  const named = ({ title, startsAt }: ToldMeeting): { title: string; moment: string } => ({
    title,
    moment: at(startsAt),
  });
  if (!now) return was ? t('timetable.removed', named(was)) : '';
  if (!was) return t('timetable.added', named(now));
  const { location } = now;
  const what = [
    was.title !== now.title && t('timetable.title', { was: was.title }),
    was.startsAt !== now.startsAt && t('timetable.startsAt', { was: at(was.startsAt) }),
    lengthOf(was) !== lengthOf(now) && t('timetable.endsAt', { end: at(now.endsAt) }),
    was.location !== location &&
      (location ? t('timetable.location', { location }) : t('timetable.onlineOnly')),
    isLinkChanged && t(now.isOnline ? 'timetable.newLink' : 'timetable.noLink'),
  ];
  return t('timetable.changed', { ...named(now), what: what.filter(Boolean).join('; ') });
}

function linesOf({ changes, changeCount, timeZone }: Notice, language: UiLanguage): string[] {
  const total = changeCount - changes.length;
  return [
    ...changes.map((change) => lineOf(change, timeZone, language)),
    ...(total > 0 ? [translator('notifications', language)('timetable.more', { total })] : []),
  ];
}

export async function describeNotices(ctx: Context, ids: readonly string[]): Promise<Subject[]> {
  return (await findNotices(ctx, ids)).map((notice) => ({
    id: notice.id,
    title: notice.title,
    path: `/activities/${notice.activityId}`,
    whatChanged: (language) => linesOf(notice, language),
  }));
}

export async function describeMeetings(ctx: Context, ids: readonly string[]): Promise<Subject[]> {
  return (await findMeetings(ctx, ids)).map(({ id, location, joinUrl: url, ...meeting }) => ({
    id,
    title: `${meeting.title} (${meeting.activityTitle})`,
    path: `/activities/${meeting.activityId}`,
    mailLines(language) {
      const t = translator('notifications', language);
      return [
        t('timetable.when', { moment: momentIn(meeting.timeZone, meeting.startsAt) }),
        ...(location ? [t('timetable.where', { location })] : []),
        ...(url ? [t('timetable.join', { url })] : []),
      ];
    },
  }));
}
