import type { Context } from '#api/platform/context.ts';
import type { Feature } from '#api/platform/feature.ts';
import { route } from '#api/platform/http/route.ts';
import { type Setup, setupEndpoints } from '#domain/setup/contract.ts';
import { sitePolicy } from '#domain/site/policy.ts';
import { isAddressConfirmed } from '../assertions/queries/issuer.ts';
import { findStaffing } from './queries.ts';

async function getSetup(ctx: Context): Promise<Setup | null> {
  if (!sitePolicy.allowedActions(ctx.actor, { traits: [] }).includes('setUp')) return null;
  const { isDemo, smtpUrl, publicUrl } = ctx.config;
  return {
    hasMail: isDemo || smtpUrl !== null,
    hasPublicAddress: isDemo || publicUrl.startsWith('https:'),
    hasConfirmedAddress: await isAddressConfirmed(ctx),
    ...(await findStaffing(ctx)),
  };
}

export const setup: Feature = { routes: [route(setupEndpoints.get, getSetup)] };
