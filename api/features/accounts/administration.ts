import { recordChange } from '#api/platform/changes/record.ts';
import type { Context } from '#api/platform/context.ts';
import type { Call } from '#api/platform/http/route.ts';
import { hasRole, institutionIdOf } from '#domain/access/actor.ts';
import type { administrationEndpoints } from '#domain/accounts/administration.ts';
import type { ChangeType } from '#domain/changes/vocabulary.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import { foundOne, problem, Refusal } from '#domain/platform/errors.ts';
import { newId } from '#domain/platform/ids.ts';
import { sitePolicy } from '#domain/site/policy.ts';
import type { User } from '#domain/users/contract.ts';
import { findInstitutions, institutionIdOfAddress } from '../institutions/queries.ts';
import { refuseIfLastAdmin } from '../roles/queries.ts';
import { getUser, lockAccountFor, updateAccount } from '../users/queries.ts';
import { moveToAddress } from './credentials.ts';
import { clearFactors } from './factors/changes.ts';
import { hashPassword } from './passwords.ts';
import { upsertInvitee } from './queries.ts';
import { isInvited, passwordLinkMail } from './recovery.ts';
import { deleteSessionsOf } from './sign-ins/queries.ts';
import { throttleMail } from './throttle.ts';

type Input<Name extends keyof typeof administrationEndpoints> = InputOf<
  (typeof administrationEndpoints)[Name]
>;

async function recorded(ctx: Context, type: ChangeType, id: string): Promise<User> {
  await recordChange(ctx, { type, entityId: id });
  return getUser(ctx, id);
}

/** Inviting someone again sends a new link. */
export async function invite(
  ctx: Context,
  { roles = [], ...person }: Input<'invite'>,
  { ip }: Call,
): Promise<User> {
  sitePolicy.enforce(ctx.actor, 'manageUsers', { traits: [] });
  const institutionId = await institutionIdOfAddress(ctx, person.email);
  const isLocal = institutionId !== null && institutionId === institutionIdOf(ctx.actor);
  if (!isLocal && !hasRole(ctx.actor, 'Admin'))
    throw new Refusal(problem('ADDRESS_NOT_LOCAL', 'email'));
  await throttleMail(ctx, 'invitation', { email: person.email, ip });

  const userId = await upsertInvitee(ctx, { ...person, id: newId('User'), institutionId });
  if (!userId) throw new Refusal(problem('EMAIL_TAKEN', 'email'));
  const { userRoles } = await getUser(ctx, userId);
  const offeredRoles = roles.filter((offered) => !userRoles?.some(({ role }) => role === offered));
  await ctx.enqueue(passwordLinkMail, [{ userId }]);
  await recordChange(ctx, {
    type: 'user.invited',
    entityId: userId,
    details: { offeredRoles: [...new Set(offeredRoles)] },
  });
  return getUser(ctx, userId);
}

export async function resendInvitation(
  ctx: Context,
  { id }: Input<'resendInvitation'>,
  { ip }: Call,
): Promise<User> {
  const account = await lockAccountFor(ctx, 'manage', { id });
  if (!isInvited(account) || account.suspendedAt) throw new Refusal('WRONG_STATE');
  await throttleMail(ctx, 'invitation', { email: account.email, ip });
  await ctx.enqueue(passwordLinkMail, [{ userId: id }]);
  return recorded(ctx, 'user.invited', id);
}

export async function suspend(ctx: Context, { id }: Input<'suspend'>): Promise<User> {
  const { suspendedAt } = await lockAccountFor(ctx, 'suspend', { id });
  if (suspendedAt) throw new Refusal('WRONG_STATE');
  await refuseIfLastAdmin(ctx, id);
  await updateAccount(ctx, id, { suspendedAt: ctx.clock.now(), pendingEmail: null });
  await deleteSessionsOf(ctx, id);
  return recorded(ctx, 'user.suspended', id);
}

export async function reinstate(ctx: Context, { id }: Input<'reinstate'>): Promise<User> {
  const { suspendedAt } = await lockAccountFor(ctx, 'suspend', { id });
  if (!suspendedAt) throw new Refusal('WRONG_STATE');
  await updateAccount(ctx, id, { suspendedAt: null });
  return recorded(ctx, 'user.reinstated', id);
}

export async function setTemporaryPassword(
  ctx: Context,
  { id, password }: Input<'setTemporaryPassword'>,
): Promise<User> {
  const { confirmedAt } = await lockAccountFor(ctx, 'recover', { id });
  if (!confirmedAt) throw new Refusal('WRONG_STATE');
  await updateAccount(ctx, id, {
    passwordHash: await hashPassword(password),
    requirePasswordChange: true,
    pendingEmail: null,
  });
  await deleteSessionsOf(ctx, id);
  return recorded(ctx, 'user.temporaryPasswordSet', id);
}

export async function changeEmail(
  ctx: Context,
  { id, email }: Input<'changeEmail'>,
): Promise<User> {
  await moveToAddress(ctx, await lockAccountFor(ctx, 'recover', { id }), email);
  await deleteSessionsOf(ctx, id);
  await ctx.enqueue(passwordLinkMail, [{ userId: id }]);
  return recorded(ctx, 'user.addressReplaced', id);
}

export async function resetFactors(ctx: Context, { id }: Input<'resetFactors'>): Promise<User> {
  await lockAccountFor(ctx, 'recover', { id });
  if (!(await clearFactors(ctx, id))) throw new Refusal('NO_FACTORS');
  return getUser(ctx, id);
}

export async function setInstitution(
  ctx: Context,
  { id, institutionId = null }: Input<'setInstitution'>,
): Promise<User> {
  await lockAccountFor(ctx, 'setInstitution', { id });
  if (institutionId) foundOne(await findInstitutions(ctx, [institutionId]), 'institutionId');
  await updateAccount(ctx, id, { institutionId });
  return recorded(ctx, 'user.institutionSet', id);
}
