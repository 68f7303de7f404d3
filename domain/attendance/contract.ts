import { z } from 'zod';
import { batchEndpoint, commandEndpoint, nothing, readEndpoint } from '../platform/endpoint.ts';
import { enumOf, id } from '../platform/fields.ts';
import { listEndpoint } from '../platform/paging.ts';
import {
  attendanceSetInput,
  checkInInput,
  confirmProposalInput,
  enterCodeInput,
  ofOccasion,
  registerFilter,
  scanInput,
  walkInInput,
} from './inputs.ts';
import {
  arrivalSchema,
  attendanceSchema,
  checkInCodeSchema,
  proposalSchema,
  registerEntrySchema,
  ticketSchema,
} from './schemas.ts';

const arriving = { access: 'signedIn', output: arrivalSchema } as const;

export const attendanceEndpoints = {
  getByIds: batchEndpoint('Attendance', attendanceSchema),
  set: commandEndpoint({
    path: '/api/Attendance/Set',
    summary: 'Sets an approved activity’s minimum attendance, and names its door helpers.',
    access: 'signedIn',
    input: attendanceSetInput,
    output: attendanceSchema,
  }),
  listRegister: listEndpoint({
    path: '/api/Attendance/ListRegister',
    summary: 'Those who hold a place in an activity. For its organisers and door helpers.',
    access: 'signedIn',
    filter: registerFilter,
    sortField: enumOf('RegisterSortField', ['Name'], 'What a register is sorted by.').default(
      'Name',
    ),
    node: registerEntrySchema,
  }),
  getProposals: batchEndpoint(
    'AttendanceProposals',
    z.object({ id: id.describe('The activity’s.'), proposal: proposalSchema }),
  ),
  confirm: commandEndpoint({
    path: '/api/Attendance/Confirm',
    summary: 'Marks participation and absence as proposed, or nothing if the proposal has changed.',
    access: 'signedIn',
    input: confirmProposalInput,
    output: attendanceSchema,
  }),
  getTickets: batchEndpoint('Tickets', ticketSchema),
  scan: commandEndpoint({
    ...arriving,
    path: '/api/CheckIns/Scan',
    summary: 'Checks in the holder of a ticket, unless they are in already.',
    input: scanInput,
  }),
  record: commandEndpoint({
    ...arriving,
    path: '/api/CheckIns/Record',
    summary: 'Checks in someone on the register, unless they are in already.',
    input: checkInInput,
  }),
  admitWalkIn: commandEndpoint({
    ...arriving,
    path: '/api/CheckIns/AdmitWalkIn',
    summary: 'Invites someone who has no place, if there is room for them, and checks them in.',
    input: walkInInput,
  }),
  undo: commandEndpoint({
    path: '/api/CheckIns/Undo',
    summary: 'Takes back a check-in, if there is one.',
    access: 'signedIn',
    input: checkInInput,
    output: nothing,
  }),
  getCode: readEndpoint({
    path: '/api/CheckIns/GetCode',
    summary: 'This minute’s code for an online occasion that is on now. For the organisers.',
    access: 'signedIn',
    input: ofOccasion,
    output: checkInCodeSchema.nullable(),
  }),
  enterCode: commandEndpoint({
    ...arriving,
    path: '/api/CheckIns/EnterCode',
    summary: 'Checks the caller in to the online occasion whose code they give.',
    input: enterCodeInput,
  }),
};
