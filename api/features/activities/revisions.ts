import { recordChange, recordChanges } from '#api/platform/changes/record.ts';
import type { Context } from '#api/platform/context.ts';
import { changeRows, insertRows, type RowOf } from '#api/platform/db/sets.ts';
import { signedInUser } from '#domain/access/actor.ts';
import type { activityEndpoints } from '#domain/activities/contract.ts';
import { activityDraftInput } from '#domain/activities/inputs.ts';
import { activityPolicy } from '#domain/activities/policy.ts';
import { boundsOf } from '#domain/activities/schedule.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import { newId } from '#domain/platform/ids.ts';
import { type ActivityRecord, findActivities } from './queries/read.ts';
import { findActiveAmong, passOnCoOrganisers } from './queries/revisions.ts';
import { changeActivity } from './queries/write.ts';

type Authored = InputOf<typeof activityEndpoints.create>;

/** What an author may write. */
export function authoredFields(activity: ActivityRecord): Authored {
  return Object.fromEntries(
    Object.entries(activity).filter(([name]) => name in activityDraftInput.shape),
  ) as Authored;
}

/**
 * Begins a draft from each rejected activity, with any corrections, and gives their ids. Each takes
 * over the identifier, team and badge. The caller holds the identifiers' lock and the activities'.
 */
export async function reviseActivities(
  ctx: Context,
  revisions: readonly { rejected: ActivityRecord; fields?: Omit<RowOf<'activities'>, 'id'> }[],
): Promise<string[]> {
  if (revisions.length === 0) return [];
  const { userId } = signedInUser(ctx.actor);
  const active = await findActiveAmong(
    ctx,
    revisions.map(({ rejected }) => rejected.coordinatorId),
  );
  const made = revisions.map(({ rejected, fields }) => {
    activityPolicy.enforce(ctx.actor, 'revise', rejected);
    const draft = {
      ...authoredFields(rejected),
      ...boundsOf({ ...rejected, ...fields }),
      ...fields,
      id: newId('Activity'),
      providerId: rejected.providerId,
      plannedQuotas: rejected.plannedQuotas,
      coordinatorId: active.has(rejected.coordinatorId) ? rejected.coordinatorId : userId,
      creatorId: userId,
      createdAt: ctx.clock.now(),
    };
    return { id: rejected.id, draft };
  });

  // An identifier is given up before it is taken, and a revision exists before it is pointed to.
  await changeRows(
    ctx.db,
    'activities',
    made.map(({ id }) => ({ id, externalId: null })),
  );
  await insertRows(
    ctx.db,
    'activities',
    made.map(({ draft }) => draft),
  );
  await changeRows(
    ctx.db,
    'activities',
    made.map(({ id, draft }) => ({ id, revisionId: draft.id })),
  );
  await passOnCoOrganisers(
    ctx,
    made.map(({ id }) => id),
  );
  await recordChanges(
    ctx,
    made.flatMap(({ id, draft }) => [
      { type: 'activity.created', entityId: draft.id },
      { type: 'activity.revised', entityId: id },
    ]),
  );
  return made.map(({ draft }) => draft.id);
}

/** A rejected activity gives its identifier up to any draft of those who manage it. Says whether it did. */
export async function releaseIfRejected(ctx: Context, holderId: string): Promise<boolean> {
  const [holder] = await findActivities(ctx, [holderId]);
  if (holder?.status !== 'Rejected' || !holder.allowedActions.includes('manage')) return false;
  await changeActivity(ctx, holderId, { externalId: null });
  await recordChange(ctx, { type: 'activity.updated', entityId: holderId });
  return true;
}
