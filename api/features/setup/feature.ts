import type { Context } from '#api/platform/context.ts';
import { LAST_BACKUP, readInstallationValue } from '#api/platform/db/installation.ts';
import type { Feature } from '#api/platform/feature.ts';
import { route } from '#api/platform/http/route.ts';
import { after, DAY } from '#domain/platform/time.ts';
import { type Setup, setupEndpoints } from '#domain/setup/contract.ts';
import { sitePolicy } from '#domain/site/policy.ts';
import { isAddressConfirmed } from '../assertions/queries/issuer.ts';
import { getSecuritySettings } from '../security/queries.ts';
import { findStaffing } from './queries.ts';

async function getRecommendations(ctx: Context): Promise<Setup['recommendations']> {
  const { db, config, clock } = ctx;
  const settings = await getSecuritySettings(ctx);
  const lastBackup = await readInstallationValue(db, LAST_BACKUP);
  return {
    isReviewed: settings.version > 1,
    hasSignInRequirement: settings.signInRequirement !== 'None',
    hasSignInLifetime: settings.signInHours !== null,
    hasLimitedRegistration: settings.registration !== 'Open',
    hasClosedPeopleSearch: settings.isPeopleSearchClosed,
    hasMasterKey: config.masterKeys.current !== null,
    hasScanner: config.clamd !== null,
    hasRecentBackup: lastBackup !== undefined && clock.now() < after(lastBackup, 2 * DAY),
  };
}

async function getSetup(ctx: Context): Promise<Setup | null> {
  if (!sitePolicy.allowedActions(ctx.actor, { traits: [] }).includes('setUp')) return null;
  const { isDemo, smtpUrl, publicUrl } = ctx.config;
  return {
    hasMail: isDemo || smtpUrl !== null,
    hasPublicAddress: isDemo || publicUrl.startsWith('https:'),
    hasConfirmedAddress: await isAddressConfirmed(ctx),
    ...(await findStaffing(ctx)),
    recommendations: await getRecommendations(ctx),
  };
}

export const setup: Feature = { routes: [route(setupEndpoints.get, getSetup)] };
