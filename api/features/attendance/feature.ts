import type { Feature } from '#api/platform/feature.ts';
import { route } from '#api/platform/http/route.ts';
import { expiry } from '#api/platform/personal-data/expiry.ts';
import { attendanceEndpoints as endpoints } from '#domain/attendance/contract.ts';
import { HELPERS_GRACE } from '#domain/attendance/rules.ts';
import { enterCode, getCode } from './codes.ts';
import { checkInByName, scanTicket, undoCheckIn } from './door.ts';
import { personalData } from './personal-data.ts';
import { confirmProposal, findProposals } from './proposal.ts';
import { copyMinimum, dismissHelpersOfEnded } from './queries/plans.ts';
import { listRegister } from './queries/register.ts';
import { findAttendance, setAttendance } from './settings.ts';
import { findTickets } from './tickets.ts';
import { admitWalkIn } from './walk-in.ts';

export const attendance: Feature = {
  routes: [
    route(endpoints.getByIds, (ctx, { ids }) => findAttendance(ctx, ids)),
    route(endpoints.set, setAttendance),
    route(endpoints.listRegister, listRegister),
    route(endpoints.getProposals, (ctx, { ids }) => findProposals(ctx, ids)),
    route(endpoints.confirm, confirmProposal),
    route(endpoints.getTickets, (ctx, { ids }) => findTickets(ctx, ids)),
    route(endpoints.scan, scanTicket),
    route(endpoints.record, checkInByName),
    route(endpoints.admitWalkIn, admitWalkIn),
    route(endpoints.undo, undoCheckIn),
    route(endpoints.getCode, getCode),
    route(endpoints.enterCode, enterCode, { ownTransaction: true }),
  ],
  sweeps: [expiry('door helpers', HELPERS_GRACE, dismissHelpersOfEnded)],
  async onChange(ctx, { type, entityId, details }) {
    if (type === 'activity.editionBegun' && details?.sourceId)
      await copyMinimum(ctx, details.sourceId, entityId);
  },
  personalData,
};
