import type { Feature } from '#api/platform/feature.ts';
import { route } from '#api/platform/http/route.ts';
import { enrollmentEndpoints as endpoints } from '#domain/enrollments/contract.ts';
import { MINUTE } from '#domain/platform/time.ts';
import { applyToActivity } from './apply.ts';
import { awardOnIssue, decide, settleLapsed } from './decisions.ts';
import { listEnrollments } from './queries/list.ts';
import { findEnrollments } from './queries/read.ts';

export const enrollments: Feature = {
  routes: [
    route(endpoints.getByIds, (ctx, { ids }) => findEnrollments(ctx, ids)),
    route(endpoints.list, listEnrollments),
    route(endpoints.apply, applyToActivity),
    route(endpoints.accept, (ctx, input) => decide(ctx, 'accept', input)),
    route(endpoints.reject, (ctx, input) => decide(ctx, 'reject', input)),
    route(endpoints.confirm, (ctx, input) => decide(ctx, 'confirm', input)),
    route(endpoints.decline, (ctx, input) => decide(ctx, 'decline', input)),
    route(endpoints.withdraw, (ctx, input) => decide(ctx, 'withdraw', input)),
    route(endpoints.markAttendance, (ctx, input) =>
      decide(ctx, input.participated ? 'markParticipated' : 'markAbsent', input),
    ),
  ],
  sweeps: [{ name: 'settle lapsed enrollments', everyMs: MINUTE, run: settleLapsed }],
  onChange: awardOnIssue,
};
