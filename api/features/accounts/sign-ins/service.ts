import { recordChange } from '#api/platform/changes/record.ts';
import type { Context } from '#api/platform/context.ts';
import { signedInUser } from '#domain/access/actor.ts';
import { Refusal } from '#domain/platform/errors.ts';
import { endSession } from '../sessions.ts';
import { deleteSessionsOf, findSessionActor } from './queries.ts';

async function refuseUnlessOwn(ctx: Context, signInId: string): Promise<void> {
  const owner = await findSessionActor(ctx, signInId);
  if (owner?.userId !== signedInUser(ctx.actor).userId) throw new Refusal('NOT_FOUND');
}

export async function endSignIn(ctx: Context, { signInId }: { signInId: string }): Promise<void> {
  await refuseUnlessOwn(ctx, signInId);
  await endSession(ctx, signInId);
}

export async function endOtherSignIns(ctx: Context, { keptId }: { keptId: string }): Promise<void> {
  const { userId } = signedInUser(ctx.actor);
  await refuseUnlessOwn(ctx, keptId);
  await deleteSessionsOf(ctx, userId, keptId);
  await recordChange(ctx, { type: 'user.otherSignInsEnded', entityId: userId });
}
