import { timetableEndpoints } from '#domain/timetable/contract.ts';

export const JOIN_URL = 'https://meet.example/room?key=secret';

/** Within the period of `COMPLETE_ACTIVITY`. */
export const MEETING = {
  title: 'Evening',
  date: '2027-04-01',
  startTime: '18:00',
  endTime: '19:30',
  joinUrl: JOIN_URL,
};

export async function meetingsOf(reader, { id }, filter = {}) {
  const [page] = await reader.call(timetableEndpoints.listByActivities, {
    parentIds: [id],
    first: 100,
    ...filter,
  });
  return page.edges.map(({ node }) => node);
}

/** Gives the activity's whole timetable. */
export async function addMeetings(organiser, activity, overrides = {}) {
  await organiser.call(timetableEndpoints.add, {
    activityId: activity.id,
    ...MEETING,
    ...overrides,
  });
  return meetingsOf(organiser, activity);
}
