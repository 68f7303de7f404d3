import type { Feature } from '#api/platform/feature.ts';
import { callerAddress } from '#api/platform/http/caller.ts';
import { rawRoute, route } from '#api/platform/http/route.ts';
import { workerOf } from '#api/platform/workers/caller.ts';
import { badgeEndpoints as endpoints } from '#domain/badges/contract.ts';
import { found } from '#domain/platform/errors.ts';
import { HOUR } from '#domain/platform/time.ts';
import { badgeAmendments } from './amendments.ts';
import { createBadge, updateBadge } from './drafts.ts';
import { goalsOfEmblem } from './emblem.ts';
import { personalData } from './personal-data.ts';
import { findBadges, listBadges } from './queries/read.ts';
import { followDraft, followRevisions } from './reactions.ts';
import { approveBadge, rejectBadge, submitBadge } from './review.ts';
import { escalateOverdueBadges } from './reviewers.ts';
import { emblemDrawing } from './tasks.ts';

const emblem = rawRoute({
  method: 'GET',
  path: '/badge-art/:fileName',
  summary: 'The emblem of a badge that has no image, named by its goals, such as 4-13.png.',
  access: 'public',
  produces: 'image/png',
  async handle(ctx, request, reply) {
    const goals = found(goalsOfEmblem(request.params.fileName ?? ''));
    const png = await workerOf(ctx, callerAddress(request))(emblemDrawing, goals);
    reply.header('cache-control', 'public, max-age=31536000, immutable');
    return png;
  },
});

export const badges: Feature = {
  routes: [
    route(endpoints.getByIds, (ctx, { ids }) => findBadges(ctx, ids)),
    route(endpoints.list, listBadges),
    route(endpoints.create, createBadge),
    route(endpoints.update, updateBadge),
    route(endpoints.submit, submitBadge),
    route(endpoints.approve, approveBadge),
    route(endpoints.reject, rejectBadge),
    route(endpoints.amend, badgeAmendments.propose),
    route(endpoints.approveAmendment, badgeAmendments.approve),
    route(endpoints.rejectAmendment, badgeAmendments.reject),
    route(endpoints.withdrawAmendment, badgeAmendments.withdraw),
    emblem,
  ],
  sweeps: [{ name: 'escalate overdue badge reviews', everyMs: HOUR, run: escalateOverdueBadges }],
  onChange: followDraft,
  onChanges: followRevisions,
  personalData,
};
