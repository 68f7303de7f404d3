import { recordChange } from '#api/platform/changes/record.ts';
import type { Context } from '#api/platform/context.ts';
import { holdPerson } from '#api/platform/personal-data/queries.ts';
import { signedInUser, userIdOf } from '#domain/access/actor.ts';
import { peopleEndpoints } from '#domain/people/contract.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import { found, problem, Refusal } from '#domain/platform/errors.ts';
import type { User } from '#domain/users/contract.ts';
import { setBlock } from '../users/blocks/queries.ts';
import { findUsers, getUser, updateAccount } from '../users/queries.ts';

/** Leaves the version alone, so that it does not spoil an edit of the profile that is open. */
export async function setListed(
  ctx: Context,
  { isListed }: InputOf<typeof peopleEndpoints.setListed>,
): Promise<User> {
  const { userId } = signedInUser(ctx.actor);
  await updateAccount(ctx, userId, { isListed });
  await recordChange(ctx, { type: isListed ? 'user.listed' : 'user.unlisted', entityId: userId });
  return getUser(ctx, userId);
}

/** It leaves no audit entry, which would tell an administrator who has blocked them. */
export async function blockPerson(
  ctx: Context,
  { userId, isBlocked }: InputOf<typeof peopleEndpoints.block>,
): Promise<void> {
  await holdPerson(ctx.db, userId);
  const [person] = await findUsers(ctx, [userId]);
  found(person?.isErased ? null : person, 'userId');
  if (userId === userIdOf(ctx.actor)) throw new Refusal(problem('INVALID_VALUE', 'userId'));
  await setBlock(ctx, userId, isBlocked);
}
