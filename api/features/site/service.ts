import type { Context } from '#api/platform/context.ts';
import { userIdOf } from '#domain/access/actor.ts';
import type { Site } from '#domain/site/contract.ts';
import { sitePolicy } from '#domain/site/policy.ts';
import { findUsers } from '../users/queries.ts';
import { findSiteTraits } from './queries.ts';

export async function getSite(ctx: Context): Promise<Site> {
  const { actor, config } = ctx;
  const userId = userIdOf(actor);
  const [traits, viewers] = await Promise.all([
    findSiteTraits(ctx),
    userId ? findUsers(ctx, [userId]) : [],
  ]);
  return {
    name: config.allianceName,
    supportEmail: config.supportEmail,
    isDemo: config.isDemo,
    viewer: viewers[0] ?? null,
    keyScopes: actor.kind === 'service' ? [...actor.scopes] : [],
    allowedActions: sitePolicy.allowedActions(actor, { traits }),
  };
}
