import { attendanceEndpoints } from '#domain/attendance/contract.ts';
import { apply, publishActivity } from '#tests/support/activities.ts';
import { doorOf, setAttendance, TALK, ticketOf } from '#tests/support/attendance.ts';
import { ORGANISERS } from '../cast.ts';
import { listing, lookup, row } from '../row.ts';

// `reviewer` stands in for a door helper.
const KEEPERS = [...ORGANISERS, 'reviewer'];

export async function rows({ staff, addLocal, people: { organiser, applicant, reviewer } }) {
  const talk = await publishActivity(staff, {
    ...TALK,
    participationMode: 'Hybrid',
    startTime: '09:00',
  });
  const enrollment = await apply(applicant, talk);
  await setAttendance(organiser, talk, { helpers: [reviewer] });
  const [door, activityId] = [doorOf(talk), talk.id];
  const ofApplicant = { ...door, enrollmentId: enrollment.id };
  await organiser.call(attendanceEndpoints.record, ofApplicant);
  const { digits } = await organiser.call(attendanceEndpoints.getCode, door);
  const [{ proposal }] = await organiser.call(attendanceEndpoints.getProposals, { ids: [talk.id] });
  return [
    lookup('Attendance/GetByIds', null, KEEPERS, talk),
    row('Attendance/Set', 'attendanceSet', ORGANISERS, { activityId, expectedVersion: 1 }),
    listing('Attendance/ListRegister', 'register', KEEPERS, enrollment, { activityId }),
    lookup('AttendanceProposals/GetByIds', null, ORGANISERS, talk),
    row('Attendance/Confirm', 'attendanceConfirm', ORGANISERS, {
      activityId,
      fingerprint: proposal.fingerprint,
    }),
    lookup('Tickets/GetByIds', null, ['applicant'], enrollment),
    row('CheckIns/Scan', 'checkInScan', KEEPERS, {
      ...door,
      ticket: (await ticketOf(applicant, enrollment)).text,
    }),
    row('CheckIns/Record', 'checkInRecord', KEEPERS, ofApplicant),
    row('CheckIns/Undo', 'checkInUndo', KEEPERS, ofApplicant),
    row('CheckIns/AdmitWalkIn', 'checkInAdmitWalkIn', KEEPERS, {
      ...door,
      userId: (await addLocal()).id,
    }),
    row('CheckIns/GetCode', 'checkInCode', ORGANISERS, door, { shows: digits }),
    row('CheckIns/EnterCode', 'checkInEnterCode', ['applicant'], { activityId, code: digits }),
  ];
}
