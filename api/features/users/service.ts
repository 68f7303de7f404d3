import { recordChange } from '#api/platform/changes/record.ts';
import type { Context } from '#api/platform/context.ts';
import { signedInUser } from '#domain/access/actor.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import { problem, refuseIfAny } from '#domain/platform/errors.ts';
import type { UiLanguage } from '#domain/platform/languages.ts';
import type { User, userEndpoints } from '#domain/users/contract.ts';
import { attachmentProblems } from '../files/queries.ts';
import { getUser, lockAccountFor, updateAccount } from './queries.ts';

export async function updateProfile(
  ctx: Context,
  { id, expectedVersion, ...changes }: InputOf<typeof userEndpoints.update>,
): Promise<User> {
  const { avatarId, studentNumber, version } = await lockAccountFor(ctx, 'edit', {
    id,
    expectedVersion,
  });
  const isUnborn = (changes.dateOfBirth ?? '') > ctx.clock.now();
  refuseIfAny([
    ...(isUnborn ? [problem('INVALID_VALUE', 'dateOfBirth')] : []),
    ...(await attachmentProblems(ctx, {
      field: 'avatarId',
      fileId: changes.avatarId,
      currentId: avatarId,
      purpose: 'Image',
    })),
  ]);
  const hasNewNumber =
    changes.studentNumber !== undefined && changes.studentNumber !== studentNumber;
  await updateAccount(ctx, id, {
    ...changes,
    ...(hasNewNumber && { isStudentNumberVerified: false }),
    version: version + 1,
  });
  await recordChange(ctx, { type: 'user.updated', entityId: id });
  return getUser(ctx, id);
}

export async function setLanguage(
  ctx: Context,
  { language }: { language: UiLanguage },
): Promise<User> {
  const { userId } = signedInUser(ctx.actor);
  await updateAccount(ctx, userId, { language });
  await recordChange(ctx, { type: 'user.updated', entityId: userId });
  return getUser(ctx, userId);
}
