import { commandMutation } from '#bff/platform/schema/mutations.ts';
import { valueType } from '#bff/platform/schema/output-types.ts';
import { attendanceEndpoints as endpoints } from '#domain/attendance/contract.ts';
import { arrivalSchema } from '#domain/attendance/schemas.ts';
import { Attendance } from './refs.ts';

commandMutation('attendanceSet', { endpoint: endpoints.set, returns: { attendance: Attendance } });
commandMutation('attendanceConfirm', {
  endpoint: endpoints.confirm,
  returns: { attendance: Attendance },
});

const returns = { arrival: { ref: valueType(arrivalSchema) } };
commandMutation('checkInScan', { endpoint: endpoints.scan, returns });
commandMutation('checkInRecord', { endpoint: endpoints.record, returns });
commandMutation('checkInAdmitWalkIn', { endpoint: endpoints.admitWalkIn, returns });
commandMutation('checkInEnterCode', { endpoint: endpoints.enterCode, returns });
commandMutation('checkInUndo', { endpoint: endpoints.undo });
