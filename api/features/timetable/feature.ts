import type { Feature } from '#api/platform/feature.ts';
import { route } from '#api/platform/http/route.ts';
import { expiry } from '#api/platform/personal-data/expiry.ts';
import { MINUTE } from '#domain/platform/time.ts';
import { RETENTION } from '#domain/privacy/retention.ts';
import { timetableEndpoints as endpoints } from '#domain/timetable/contract.ts';
import { remindOfMeetings, tellOfBatches } from './news.ts';
import { addMeetings, deleteMeeting, moveTimetable, updateMeeting } from './planning.ts';
import { deleteNoticesUpTo } from './queries/notices.ts';
import { findMeetings, listMeetingsByActivities } from './queries/read.ts';
import { followSuccessors } from './reactions.ts';

export const timetable: Feature = {
  routes: [
    route(endpoints.getByIds, (ctx, { ids }) => findMeetings(ctx, ids)),
    route(endpoints.listByActivities, listMeetingsByActivities),
    route(endpoints.add, addMeetings),
    route(endpoints.update, updateMeeting),
    route(endpoints.delete, deleteMeeting),
    route(endpoints.move, moveTimetable),
  ],
  sweeps: [
    { name: 'tell of timetable changes', everyMs: MINUTE, run: tellOfBatches },
    { name: 'remind of meetings', everyMs: MINUTE, run: remindOfMeetings },
    expiry('timetable notices', RETENTION.notification, deleteNoticesUpTo),
  ],
  onChanges: followSuccessors,
};
