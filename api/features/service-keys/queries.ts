import { type Insertable, sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { allOf, among, folded, hasWords } from '#api/platform/db/conditions.ts';
import { byNewest, byText, paginate } from '#api/platform/db/paginate.ts';
import { policySql } from '#api/platform/db/policy-sql.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import type { Page } from '#domain/platform/paging.ts';
import type { Instant } from '#domain/platform/time.ts';
import type { ServiceKey, serviceKeyEndpoints } from '#domain/service-keys/contract.ts';
import { serviceKeyPolicy } from '#domain/service-keys/policy.ts';
import type { ServiceKeyTable } from './tables.ts';

export const keyAccess = policySql(serviceKeyPolicy, () => ({}));

export function statusOf(
  { revokedAt, expiresAt }: ServiceKeyTable,
  now: Instant,
): ServiceKey['status'] {
  if (revokedAt) return 'Revoked';
  return expiresAt && expiresAt <= now ? 'Expired' : 'Active';
}

export async function findServiceKeys(
  { db, actor, clock }: Context,
  ids: readonly string[],
): Promise<ServiceKey[]> {
  const rows = await db
    .selectFrom('serviceKeys')
    .selectAll()
    .select(
      sql<string | null>`(select id from webhooks where service_key_id = service_keys.id)`.as(
        'webhookId',
      ),
    )
    .where(among('id', ids))
    .where(keyAccess.visibleTo(actor))
    .execute();
  return rows.map((row) => {
    const key = { ...row, status: statusOf(row, clock.now()), traits: [] };
    return { ...key, allowedActions: serviceKeyPolicy.allowedActions(actor, key) };
  });
}

export function listServiceKeys(
  ctx: Context,
  request: InputOf<typeof serviceKeyEndpoints.list>,
): Promise<Page<ServiceKey>> {
  return paginate(
    ctx.db,
    {
      table: 'service_keys',
      where: allOf(keyAccess.visibleTo(ctx.actor), hasWords(folded('name'), request.namePattern)),
      sorts: { Name: byText('name'), CreationDate: byNewest('created_at') },
      load: (ids) => findServiceKeys(ctx, ids),
    },
    request,
  );
}

export function findKeyByHash(
  { db }: Context,
  secretHash: string,
): Promise<ServiceKeyTable | undefined> {
  return db
    .selectFrom('serviceKeys')
    .selectAll()
    .where('secretHash', '=', secretHash)
    .executeTakeFirst();
}

export async function insertServiceKey(
  { db }: Context,
  key: Insertable<ServiceKeyTable>,
): Promise<void> {
  await db.insertInto('serviceKeys').values(key).execute();
}

export async function changeServiceKey(
  { db }: Context,
  id: string,
  changes: Partial<ServiceKeyTable>,
): Promise<void> {
  await db.updateTable('serviceKeys').set(changes).where('id', '=', id).execute();
}
