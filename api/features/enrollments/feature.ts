import type { Feature } from '#api/platform/feature.ts';
import { bulkRoute } from '#api/platform/http/bulk-route.ts';
import { route } from '#api/platform/http/route.ts';
import { enrollmentBulkEndpoints as bulk } from '#domain/enrollments/bulk.ts';
import { enrollmentEndpoints as endpoints } from '#domain/enrollments/contract.ts';
import { MINUTE } from '#domain/platform/time.ts';
import { confirm, decide, markAttendance, settleLapsed } from './decisions.ts';
import { annotate, reorder } from './handling.ts';
import { inviteToActivity } from './invite.ts';
import { applicationFileExpiry, personalData } from './personal-data.ts';
import { listEnrollments } from './queries/list.ts';
import { findEnrollments } from './queries/read.ts';
import { findWaitingAmong } from './queries/waiting-list.ts';
import { followChange, involvedApplicants } from './reactions.ts';
import { applyInRush } from './rush.ts';

export const enrollments: Feature = {
  routes: [
    route(endpoints.getByIds, (ctx, { ids }) => findEnrollments(ctx, ids)),
    route(endpoints.list, listEnrollments),
    route(endpoints.apply, applyInRush, { ownTransaction: true }),
    route(endpoints.accept, (ctx, input) => decide(ctx, 'accept', input)),
    route(endpoints.reject, (ctx, input) => decide(ctx, 'reject', input)),
    route(endpoints.confirm, confirm),
    route(endpoints.decline, (ctx, input) => decide(ctx, 'decline', input)),
    route(endpoints.withdraw, (ctx, input) => decide(ctx, 'withdraw', input)),
    route(endpoints.markAttendance, markAttendance),
    route(endpoints.waitlist, (ctx, input) => decide(ctx, 'waitlist', input)),
    route(endpoints.reorder, reorder),
    route(endpoints.invite, inviteToActivity),
    route(endpoints.annotate, annotate),
    bulkRoute(bulk.accept, (ctx, row) => decide(ctx, 'accept', row)),
    bulkRoute(bulk.waitlist, (ctx, row) => decide(ctx, 'waitlist', row)),
    // Or a place freed by one row would be offered to someone whom a later row rejects.
    bulkRoute(bulk.reject, (ctx, row) => decide(ctx, 'reject', row), findWaitingAmong),
    bulkRoute(bulk.markAttendance, markAttendance),
  ],
  sweeps: [
    { name: 'settle lapsed enrollments', everyMs: MINUTE, run: settleLapsed },
    applicationFileExpiry,
  ],
  onChange: followChange,
  audience: involvedApplicants,
  personalData,
};
