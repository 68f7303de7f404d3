import { recordChange } from '#api/platform/changes/record.ts';
import type { Context } from '#api/platform/context.ts';
import { meets } from '#domain/access/assurance.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import { problem, Refusal } from '#domain/platform/errors.ts';
import type { securityEndpoints, SecuritySettings } from '#domain/security/contract.ts';
import { sitePolicy } from '#domain/site/policy.ts';
import {
  changeSecuritySettings,
  countPrivilegedWithoutFactor,
  deleteOutlivedSessions,
  getSecuritySettings,
} from './queries.ts';

const SITE = { traits: [] };

export async function findSettings(ctx: Context): Promise<SecuritySettings | null> {
  if (!sitePolicy.allowedActions(ctx.actor, SITE).includes('setUp')) return null;
  return {
    ...(await getSecuritySettings(ctx)),
    privilegedWithoutFactor: await countPrivilegedWithoutFactor(ctx),
  };
}

export async function updateSettings(
  ctx: Context,
  { expectedVersion, ...changes }: InputOf<typeof securityEndpoints.update>,
): Promise<void> {
  const { actor } = ctx;
  sitePolicy.enforce(actor, 'setUp', SITE);
  const signIn = actor.kind === 'user' ? actor.signIn : undefined;
  if (signIn && changes.signInRequirement && !meets(changes.signInRequirement, signIn))
    throw new Refusal(problem('WOULD_LOCK_YOU_OUT', 'signInRequirement'));
  // Or a longer lifetime would bring back those that the sweep has not reached.
  if (changes.signInHours !== undefined) await deleteOutlivedSessions(ctx);
  if (!(await changeSecuritySettings(ctx, expectedVersion, changes)))
    throw new Refusal('VERSION_CONFLICT');
  await recordChange(ctx, { type: 'site.securityChanged', entityId: 'site' });
}
