import { recordChange, recordChanges } from '#api/platform/changes/record.ts';
import type { Context } from '#api/platform/context.ts';
import { inBatches } from '#api/platform/db/batches.ts';
import { expiry } from '#api/platform/personal-data/expiry.ts';
import type { Person, PersonalData } from '#api/platform/personal-data/hooks.ts';
import { RETENTION } from '#domain/privacy/retention.ts';
import { deleteEnrollmentsOf, detachFilesOfEnded } from './queries/removal.ts';
import { offerFreePlaces } from './transitions.ts';

async function releasePlaces(ctx: Context, { id: applicantId }: Person): Promise<void> {
  for (const { id, activityId } of await deleteEnrollmentsOf(ctx, applicantId)) {
    await recordChange(ctx, { type: 'enrollment.erased', entityId: id });
    await offerFreePlaces(ctx, activityId);
  }
}

export const personalData: PersonalData = {
  name: 'applications',
  holdings: {
    applications: {
      table: 'enrollments',
      by: 'applicantId',
      // oxfmt-ignore
      shows: [
        'id', 'activityId', 'state', 'reason', 'notes', 'fileId', 'rejectionReason', 'grades',
        'termsVersion', 'appliedAt', 'studyLevel', 'gender',
      ],
      names: { activityId: 'activities.title', homeInstitutionId: 'institutions.name' },
      onErasure: 'delete',
    },
  },
  erase: releasePlaces,
};

export const applicationFileExpiry = expiry(
  'application files',
  RETENTION.applicationFile,
  (ctx, cutoff) =>
    inBatches(() =>
      ctx.transaction(async () => {
        const ids = await detachFilesOfEnded(ctx, cutoff);
        await recordChanges(
          ctx,
          ids.map((entityId) => ({ type: 'enrollment.fileExpired', entityId })),
        );
        return ids.length;
      }),
    ),
);
