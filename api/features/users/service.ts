import { recordChange } from '#api/platform/changes/record.ts';
import type { Context } from '#api/platform/context.ts';
import { signedInUser } from '#domain/access/actor.ts';
import { foundOne } from '#domain/platform/errors.ts';
import type { UiLanguage } from '#domain/platform/vocabulary.ts';
import type { User } from '#domain/users/contract.ts';
import { findUsers, updateAccount } from './queries.ts';

export async function setLanguage(
  ctx: Context,
  { language }: { language: UiLanguage },
): Promise<User> {
  const { userId } = signedInUser(ctx.actor);
  await updateAccount(ctx, userId, { language });
  await recordChange(ctx, { type: 'user.updated', entityId: userId });
  return foundOne(await findUsers(ctx, [userId]));
}
