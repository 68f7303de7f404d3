import { changeBranding, findBranding } from '#api/platform/branding/queries.ts';
import { recordChange } from '#api/platform/changes/record.ts';
import type { Context } from '#api/platform/context.ts';
import { userIdOf } from '#domain/access/actor.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import { Refusal, refuseIfAny } from '#domain/platform/errors.ts';
import type { Site, siteEndpoints } from '#domain/site/contract.ts';
import { sitePolicy } from '#domain/site/policy.ts';
import { imageOf } from '../files/addresses.ts';
import { attachmentProblems } from '../files/queries.ts';
import { findUsers } from '../users/queries.ts';
import { findSiteTraits } from './queries.ts';

export async function getSite(ctx: Context): Promise<Site> {
  const { actor, config } = ctx;
  const userId = userIdOf(actor);
  const [branding, traits, viewers] = await Promise.all([
    findBranding(ctx.db, config),
    findSiteTraits(ctx),
    userId ? findUsers(ctx, [userId]) : [],
  ]);
  return {
    ...branding,
    logo: imageOf(ctx, branding.logoId),
    funderEmblem: imageOf(ctx, branding.funderEmblemId),
    isDemo: config.isDemo,
    viewer: viewers[0] ?? null,
    unmetSignInRequirement: (actor.kind === 'user' && actor.signIn?.unmetRequirement) || null,
    keyScopes: actor.kind === 'service' ? [...actor.scopes] : [],
    allowedActions: sitePolicy.allowedActions(actor, { traits }),
  };
}

export async function updateSite(
  ctx: Context,
  { expectedVersion, ...changes }: InputOf<typeof siteEndpoints.update>,
): Promise<void> {
  sitePolicy.enforce(ctx.actor, 'setUp', { traits: [] });
  const current = await findBranding(ctx.db, ctx.config);
  for (const field of ['logoId', 'funderEmblemId'] as const) {
    const image = { field, fileId: changes[field], currentId: current[field] };
    refuseIfAny(await attachmentProblems(ctx, { ...image, purpose: 'Image' }));
  }
  if (!(await changeBranding(ctx.db, expectedVersion, changes)))
    throw new Refusal('VERSION_CONFLICT');
  await recordChange(ctx, { type: 'site.updated', entityId: 'site' });
}
