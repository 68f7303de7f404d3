import { bulkEndpoint, bulkInput } from '../platform/bulk.ts';
import { enrollmentAttendanceInput, enrollmentRejectInput } from './inputs.ts';

const input = bulkInput('Enrollment');

export const enrollmentBulkEndpoints = {
  accept: bulkEndpoint({
    path: '/api/Enrollments/AcceptMany',
    summary: 'Accepts applicants in the order given, while there is room.',
    input,
  }),
  waitlist: bulkEndpoint({
    path: '/api/Enrollments/WaitlistMany',
    summary: 'Puts applicants on the waiting list, in the order given.',
    input,
  }),
  reject: bulkEndpoint({
    path: '/api/Enrollments/RejectMany',
    summary: 'Turns applicants down, with one reason for all.',
    input: input.extend({ reason: enrollmentRejectInput.shape.reason }),
  }),
  markAttendance: bulkEndpoint({
    path: '/api/Enrollments/MarkAttendanceMany',
    summary: 'Records the same attendance for several participants.',
    input: input.extend({ participated: enrollmentAttendanceInput.shape.participated }),
  }),
};
