import { recordChanges } from '#api/platform/changes/record.ts';
import type { Sweep } from '#api/platform/feature.ts';
import { MINUTE } from '#domain/platform/time.ts';
import { claimReminders } from './queries/due.ts';

export const reminders: Sweep = {
  name: 'remind of deadlines',
  everyMs: 10 * MINUTE,
  run: (ctx) =>
    ctx.transaction(async () => {
      await recordChanges(
        ctx,
        (await claimReminders(ctx)).map(({ enrollmentId, applicantId, type }) => ({
          type: 'user.reminded',
          entityId: applicantId,
          notify: { type, userIds: [applicantId], subjectId: enrollmentId },
        })),
      );
    }),
};
