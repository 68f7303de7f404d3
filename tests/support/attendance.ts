import { attendanceEndpoints as attendance } from '#domain/attendance/contract.ts';

/** A talk on the evening of the day on which the clock starts. */
export const TALK = {
  applicationFlow: 'AutoEnrollment',
  participationMode: 'InPerson',
  location: 'Aula',
  timeZone: 'UTC',
  offerEndDate: '2027-03-01',
  periodStartDate: '2027-03-01',
  periodEndDate: '2027-03-01',
  startTime: '18:00',
  endTime: '19:30',
};

export const doorOf = ({ id }, occasionId = id) => ({ activityId: id, occasionId });

export const ticketOf = async (holder, { id }) =>
  (await holder.call(attendance.getTickets, { ids: [id] }))[0];

export async function setAttendance(organiser, { id }, { helpers = [], ...rest }) {
  const { version } = await organiser.get(attendance, id);
  return organiser.call(attendance.set, {
    activityId: id,
    expectedVersion: version,
    helperIds: helpers.map((helper) => helper.id),
    ...rest,
  });
}
