import { recordChange } from '#api/platform/changes/record.ts';
import type { ChangeHandler, ChangesHandler, Context } from '#api/platform/context.ts';
import { SYSTEM } from '#domain/access/actor.ts';
import { copyCriteria, findCommittees, moveCommitteesToRevisions } from './queries/committees.ts';
import { deleteScoresOf } from './queries/scores.ts';

async function tellReviewers(ctx: Context, activityId: string): Promise<void> {
  const [committee] = await findCommittees({ ...ctx, actor: SYSTEM }, [activityId]);
  if (!committee?.reviewerIds.length) return;
  await recordChange(ctx, {
    type: 'activity.committeeTold',
    entityId: activityId,
    notify: { type: 'ReviewerAdded', userIds: committee.reviewerIds },
  });
}

export const followChange: ChangeHandler = async (ctx, { type, entityId, details }) => {
  if (details?.application?.isRepeated) await deleteScoresOf(ctx, entityId);
  if (type === 'activity.approved') await tellReviewers(ctx, entityId);
  if (type === 'activity.editionBegun' && details?.sourceId)
    await copyCriteria(ctx, details.sourceId, entityId);
};

export const followRevisions: ChangesHandler = async (ctx, changes) => {
  const ids = changes.flatMap(({ type, entityId }) =>
    type === 'activity.revised' ? entityId : [],
  );
  if (ids.length > 0) await moveCommitteesToRevisions(ctx, ids);
};
