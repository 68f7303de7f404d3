import { recordChange } from '#api/platform/changes/record.ts';
import type { Context } from '#api/platform/context.ts';
import type { IssuerSettings } from '#domain/assertions/issuer.ts';
import { problem, Refusal } from '#domain/platform/errors.ts';
import { sitePolicy } from '#domain/site/policy.ts';
import { currentIssuer, ensureSigningKey } from './credentials/issuer.ts';
import {
  describeSigningKeys,
  getCurrentSigningKey,
  isAddressConfirmed,
  keepAddressConfirmed,
  lockSigningKeys,
  retireSigningKey,
} from './queries/issuer.ts';

const SITE = { traits: [] };

export async function describeIssuer(ctx: Context): Promise<IssuerSettings> {
  const { did, baseUrl } = await currentIssuer(ctx);
  return {
    did,
    publicUrl: baseUrl,
    isAddressConfirmed: await isAddressConfirmed(ctx),
    keys: await describeSigningKeys(ctx),
  };
}

export async function findIssuer(ctx: Context): Promise<IssuerSettings | null> {
  return sitePolicy.allowedActions(ctx.actor, SITE).includes('setUp') ? describeIssuer(ctx) : null;
}

export async function confirmAddress(
  ctx: Context,
  { publicUrl }: { publicUrl: string },
): Promise<IssuerSettings> {
  sitePolicy.enforce(ctx.actor, 'setUp', SITE);
  if (publicUrl.replace(/\/$/, '') !== ctx.config.publicUrl)
    throw new Refusal(problem('INVALID_VALUE', 'publicUrl'));
  await keepAddressConfirmed(ctx);
  await recordChange(ctx, { type: 'issuer.addressConfirmed', entityId: ctx.config.publicUrl });
  return describeIssuer(ctx);
}

export async function rotateKey(
  ctx: Context,
  { publicKey }: { publicKey: string },
): Promise<IssuerSettings> {
  sitePolicy.enforce(ctx.actor, 'setUp', SITE);
  await lockSigningKeys(ctx);
  if ((await getCurrentSigningKey(ctx)).publicKey !== publicKey)
    throw new Refusal('VERSION_CONFLICT');
  await retireSigningKey(ctx);
  await ensureSigningKey(ctx);
  await recordChange(ctx, { type: 'issuer.keyRotated', entityId: publicKey });
  return describeIssuer(ctx);
}
