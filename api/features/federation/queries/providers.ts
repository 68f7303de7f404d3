import type { Context } from '#api/platform/context.ts';
import type { SignInOptions } from '#domain/federation/contract.ts';
import type { Instant } from '#domain/platform/time.ts';
import type { Provider } from '../tables.ts';

export function findProvider(
  { db }: Context,
  institutionId: string,
): Promise<Provider | undefined> {
  return db
    .selectFrom('identityProviders')
    .selectAll()
    .where('institutionId', '=', institutionId)
    .executeTakeFirst();
}

export function findUniversities({ db }: Context): Promise<SignInOptions['universities']> {
  return db
    .selectFrom('identityProviders')
    .innerJoin('institutions', 'institutions.id', 'institutionId')
    .select(['institutionId', 'name'])
    .orderBy('name')
    .execute();
}

export function findProvidersToRefresh({ db }: Context, readBefore: Instant): Promise<Provider[]> {
  return db
    .selectFrom('identityProviders')
    .selectAll()
    .where('metadataUrl', 'is not', null)
    .where('refreshedAt', '<=', readBefore)
    .execute();
}

export async function upsertProvider({ db }: Context, provider: Provider): Promise<void> {
  await db
    .insertInto('identityProviders')
    .values(provider)
    .onConflict((conflict) => conflict.column('institutionId').doUpdateSet(provider))
    .execute();
}

/** Leaves alone a provider that an Admin has changed since it was read. */
export async function updateProviderIfUnchanged(
  { db }: Context,
  { institutionId, refreshedAt }: Provider,
  changes: Partial<Provider>,
): Promise<void> {
  await db
    .updateTable('identityProviders')
    .set(changes)
    .where((where) => where.and({ institutionId, refreshedAt }))
    .execute();
}

export async function deleteProvider({ db }: Context, institutionId: string): Promise<void> {
  await db.deleteFrom('identityProviders').where('institutionId', '=', institutionId).execute();
}
