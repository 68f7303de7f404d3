import { recordChanges } from '#api/platform/changes/record.ts';
import { inBatches } from '#api/platform/db/batches.ts';
import type { Sweep } from '#api/platform/feature.ts';
import { MINUTE } from '#domain/platform/time.ts';
import { claimRequests } from './queries/requests.ts';

export const asking: Sweep = {
  name: 'ask for feedback',
  everyMs: 10 * MINUTE,
  run: (ctx) =>
    inBatches(() =>
      ctx.transaction(async () => {
        const asked = await claimRequests(ctx);
        await recordChanges(
          ctx,
          // Under the activity: a list of who was asked would show who had answered already.
          asked.map(({ activityId, userIds }) => ({
            type: 'activity.feedbackAsked',
            entityId: activityId,
            notify: { type: 'FeedbackAsked', userIds },
          })),
        );
        return asked.reduce((sum, { userIds }) => sum + userIds.length, 0);
      }),
    ),
};
