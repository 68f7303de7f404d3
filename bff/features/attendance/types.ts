import { builder } from '#bff/platform/schema/builder.ts';
import { listQuery } from '#bff/platform/schema/connections.ts';
import { batchLoader } from '#bff/platform/schema/entity.ts';
import { listRelation, viewerCanFields } from '#bff/platform/schema/fields.ts';
import { valueType } from '#bff/platform/schema/output-types.ts';
import { attendanceEndpoints as endpoints } from '#domain/attendance/contract.ts';
import { checkInCodeSchema, proposalSchema } from '#domain/attendance/schemas.ts';
import { Activity } from '../activities/refs.ts';
import { Enrollment } from '../enrollments/refs.ts';
import { User } from '../users/refs.ts';
import { Attendance, RegisterEntry, Ticket } from './refs.ts';

const Proposal = valueType(proposalSchema);
const CheckInCode = valueType(checkInCodeSchema);

viewerCanFields(Activity, { keepDoor: 'read its register and check people in' });

builder.objectFields(Activity.ref, (t) => ({
  attendance: t.field({
    type: Attendance.ref,
    nullable: true,
    description: 'Its occasions and their arrivals, for its organisers and door helpers.',
    resolve: ({ id }, _, ctx) => batchLoader(ctx, endpoints.getByIds).load(id),
  }),
  attendanceProposal: t.field({
    type: Proposal,
    nullable: true,
    description:
      'For its organisers. Null without a minimum, a check-in, or anyone who is left to mark.',
    resolve: async ({ id }, _, ctx) =>
      (await batchLoader(ctx, endpoints.getProposals).load(id))?.proposal,
  }),
}));

listRelation(Attendance, 'helpers', {
  to: User,
  by: ({ helperIds }) => helperIds,
  description: 'Its door helpers. Empty for anyone but its organisers.',
});

builder.objectField(Enrollment.ref, 'ticket', (t) =>
  t.field({
    type: Ticket.ref,
    nullable: true,
    description: 'For the participant alone, once they have accepted a place.',
    resolve: ({ id }, _, ctx) => batchLoader(ctx, endpoints.getTickets).load(id),
  }),
);

listQuery('register', { of: RegisterEntry, endpoint: endpoints.listRegister });

builder.queryField('checkInCode', (t) =>
  t.field({
    type: CheckInCode,
    nullable: true,
    description: endpoints.getCode.summary,
    authScopes: { signedIn: true },
    args: {
      activityId: t.arg.id({ required: true, description: 'The activity.' }),
      occasionId: t.arg.id({ required: true, description: 'One of its occasions.' }),
    },
    resolve: (_, args, ctx) => ctx.api(endpoints.getCode, args),
  }),
);
