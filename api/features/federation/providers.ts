import { recordChange } from '#api/platform/changes/record.ts';
import type { Context } from '#api/platform/context.ts';
import type { federationEndpoints, IdentityProvider } from '#domain/federation/contract.ts';
import { MetadataError } from '#domain/federation/metadata-faults.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import { found, foundOne, problem, Refusal } from '#domain/platform/errors.ts';
import { after, DAY } from '#domain/platform/time.ts';
import { findInstitutions } from '../institutions/queries.ts';
import { enforceManagement } from '../institutions/service.ts';
import {
  deleteProvider,
  findProvider,
  findProvidersToRefresh,
  updateProviderIfUnchanged,
  upsertProvider,
} from './queries/providers.ts';
import type { Metadata } from './saml/metadata.ts';

type Source = InputOf<typeof federationEndpoints.configureProvider>;

async function loadMetadata(
  ctx: Context,
  { metadata, metadataUrl, signingCertificate, entityId }: Source,
): Promise<Metadata> {
  const { fetchSignedMetadata, readMetadata } = await import('./saml/metadata.ts');
  const xml =
    metadata ??
    (await fetchSignedMetadata(ctx.config, {
      url: found(metadataUrl),
      certificate: found(signingCertificate),
    }));
  return readMetadata(xml, { entityId, now: ctx.clock.now() });
}

export async function getProvider(
  ctx: Context,
  { institutionId }: { institutionId: string },
): Promise<IdentityProvider | null> {
  enforceManagement(ctx);
  return (await findProvider(ctx, institutionId)) ?? null;
}

export async function configureProvider(ctx: Context, source: Source): Promise<IdentityProvider> {
  enforceManagement(ctx);
  const { institutionId, metadata, metadataUrl = null, signingCertificate = null } = source;
  foundOne(await findInstitutions(ctx, [institutionId]));
  if (!metadata && !metadataUrl) throw new Refusal(problem('REQUIRED', 'metadata'));
  if (!metadata && !signingCertificate)
    throw new Refusal(problem('REQUIRED', 'signingCertificate'));

  const read = await loadMetadata(ctx, source).catch((error: unknown) => {
    if (!(error instanceof MetadataError)) throw error;
    const params = { cause: error.fault, reason: error.message };
    throw new Refusal(problem('METADATA_INVALID', metadata ? 'metadata' : 'metadataUrl', params));
  });
  const provider = {
    ...read,
    institutionId,
    metadataUrl: metadata ? null : metadataUrl,
    signingCertificate: metadata ? null : signingCertificate,
    refreshedAt: ctx.clock.now(),
    hasRefreshFailed: false,
  };
  await ctx.transaction(async () => {
    await upsertProvider(ctx, provider);
    await recordChange(ctx, { type: 'institution.providerSet', entityId: institutionId });
  });
  return provider;
}

export async function removeProvider(
  ctx: Context,
  { institutionId }: { institutionId: string },
): Promise<void> {
  found(await getProvider(ctx, { institutionId }));
  await deleteProvider(ctx, institutionId);
  await recordChange(ctx, { type: 'institution.providerRemoved', entityId: institutionId });
}

/** A failure keeps the last good metadata, which serves until it expires. */
export async function refreshProviders(ctx: Context): Promise<void> {
  for (const provider of await findProvidersToRefresh(ctx, after(ctx.clock.now(), -DAY))) {
    const changes = await loadMetadata(ctx, provider).then(
      (read) => ({ ...read, refreshedAt: ctx.clock.now(), hasRefreshFailed: false }),
      (error: unknown) => {
        ctx.log.warn({ entityId: provider.entityId, err: error }, 'metadata refresh failed');
        return { hasRefreshFailed: true };
      },
    );
    await updateProviderIfUnchanged(ctx, provider, changes);
  }
}
