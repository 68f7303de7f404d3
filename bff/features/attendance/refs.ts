import { withoutIds } from '#bff/platform/schema/output-types.ts';
import { attendanceSchema, registerEntrySchema, ticketSchema } from '#domain/attendance/schemas.ts';

export const Attendance = {
  ref: withoutIds('Attendance', attendanceSchema, ['nearestOccasionId']),
};
export const Ticket = { ref: withoutIds('Ticket', ticketSchema) };

/** It is only ever listed. A door helper cannot load the enrollment whose id it goes by. */
export const RegisterEntry = {
  kind: 'RegisterEntry',
  ref: withoutIds('RegisterEntry', registerEntrySchema, ['enrollmentId']),
  load: (): null => null,
  remember: (): void => {},
};
