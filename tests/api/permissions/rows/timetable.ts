import { apply, publishActivity, versionOf } from '#tests/support/activities.ts';
import { addMeetings, JOIN_URL, MEETING } from '#tests/support/timetable.ts';
import { EVERYONE, ORGANISERS } from '../cast.ts';
import { lookup, row } from '../row.ts';

export async function rows({ staff, people: { applicant } }) {
  const activity = await publishActivity(staff, { applicationFlow: 'AutoEnrollment' });
  await apply(applicant, activity);
  const [meeting] = await addMeetings(staff.coordinator, activity);
  const activityId = activity.id;
  return [
    lookup('Meetings/GetByIds', null, EVERYONE, meeting),
    row(
      'Meetings/ListByActivities',
      null,
      ['applicant', ...ORGANISERS],
      { parentIds: [activityId] },
      { shows: JOIN_URL },
    ),
    row('Meetings/Add', 'meetingAdd', ORGANISERS, { activityId, ...MEETING }),
    row('Meetings/Update', 'meetingUpdate', ORGANISERS, {
      ...versionOf(meeting),
      location: 'Aula',
    }),
    row('Meetings/Delete', 'meetingDelete', ORGANISERS, { id: meeting.id }),
    row('Meetings/MoveAll', 'meetingMoveAll', ORGANISERS, { activityId, firstDate: '2027-04-02' }),
  ];
}
