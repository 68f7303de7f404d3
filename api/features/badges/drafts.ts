import { recordChange } from '#api/platform/changes/record.ts';
import type { Context } from '#api/platform/context.ts';
import { signedInUser } from '#domain/access/actor.ts';
import { activityPolicy } from '#domain/activities/policy.ts';
import type { Badge, badgeEndpoints } from '#domain/badges/contract.ts';
import { badgePolicy } from '#domain/badges/policy.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import { type Problem, refuseIfAny } from '#domain/platform/errors.ts';
import { newId } from '#domain/platform/ids.ts';
import { getActivityLocked } from '../activities/queries/read.ts';
import { attachmentProblems } from '../files/queries.ts';
import { getBadge, getBadgeLocked } from './queries/read.ts';
import { changeBadge, insertBadge } from './queries/write.ts';
import { submitBadge } from './review.ts';

export function badgeImageProblems(
  ctx: Context,
  fileId?: string | null,
  currentId?: string | null,
): Promise<Problem[]> {
  return attachmentProblems(ctx, { field: 'imageId', fileId, currentId, purpose: 'Image' });
}

async function finishSaving(ctx: Context, id: string, submitForApproval = false): Promise<Badge> {
  const badge = await getBadge(ctx, id);
  return submitForApproval ? submitBadge(ctx, { id, expectedVersion: badge.version }) : badge;
}

export async function createBadge(
  ctx: Context,
  { submitForApproval, ...fields }: InputOf<typeof badgeEndpoints.create>,
): Promise<Badge> {
  activityPolicy.enforce(ctx.actor, 'createBadge', await getActivityLocked(ctx, fields.activityId));
  refuseIfAny(await badgeImageProblems(ctx, fields.imageId));

  const id = newId('Badge');
  await insertBadge(ctx, {
    ...fields,
    id,
    creatorId: signedInUser(ctx.actor).userId,
    createdAt: ctx.clock.now(),
  });
  await recordChange(ctx, { type: 'badge.created', entityId: id });
  return finishSaving(ctx, id, submitForApproval);
}

export async function updateBadge(
  ctx: Context,
  { id, expectedVersion, submitForApproval, ...changes }: InputOf<typeof badgeEndpoints.update>,
): Promise<Badge> {
  const { badge } = await getBadgeLocked(ctx, id);
  badgePolicy.enforce(ctx.actor, 'edit', badge, expectedVersion);
  refuseIfAny(await badgeImageProblems(ctx, changes.imageId, badge.imageId));

  await changeBadge(ctx, id, changes);
  await recordChange(ctx, { type: 'badge.updated', entityId: id });
  return finishSaving(ctx, id, submitForApproval);
}
