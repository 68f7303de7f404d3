import { type Insertable, type Selectable, sql, type Updateable } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { among, NEXT_VERSION } from '#api/platform/db/conditions.ts';
import type { Db } from '#api/platform/db/tables.ts';
import { keyAccess } from '../../service-keys/queries.ts';
import type { WebhookTable } from '../tables.ts';

export type WebhookRecord = Selectable<WebhookTable>;

export function findWebhooks(
  { db, actor }: Context,
  ids: readonly string[],
): Promise<WebhookRecord[]> {
  return db
    .selectFrom('webhooks')
    .selectAll()
    .where(among('id', ids))
    .where(keyAccess.visibleTo(actor))
    .execute();
}

/** It comes before the lock on any of its deliveries. */
export async function findWebhookLocked(
  ctx: Context,
  id: string,
): Promise<WebhookRecord | undefined> {
  await ctx.db.selectFrom('webhooks').select('id').where('id', '=', id).forUpdate().execute();
  return (await findWebhooks(ctx, [id]))[0];
}

/** Those that are switched on, and whose keys still work. */
export function findLiveWebhooks(
  { db, clock }: Context,
  id?: string,
): Promise<(WebhookRecord & { hasDue: boolean })[]> {
  const now = clock.now();
  return db
    .selectFrom('webhooks')
    .innerJoin('serviceKeys', 'serviceKeys.id', 'webhooks.serviceKeyId')
    .selectAll('webhooks')
    .select(
      sql<boolean>`exists (select from webhook_deliveries
        where webhook_id = webhooks.id and due_at <= ${now})`.as('hasDue'),
    )
    .where(sql<boolean>`off_reason is null and revoked_at is null
      and coalesce(expires_at > ${now}, true) and webhooks.id = coalesce(${id ?? null}, webhooks.id)`)
    .execute();
}

/** Says whether it was the key's first. */
export async function insertWebhook(
  { db }: Context,
  webhook: Insertable<WebhookTable>,
): Promise<boolean> {
  const made = await db
    .insertInto('webhooks')
    .values(webhook)
    .onConflict((conflict) => conflict.column('serviceKeyId').doNothing())
    .returning('id')
    .execute();
  return made.length > 0;
}

export async function changeWebhook(
  { db }: Context,
  id: string,
  changes: Updateable<WebhookTable>,
): Promise<void> {
  await db
    .updateTable('webhooks')
    .set({ ...changes, version: NEXT_VERSION })
    .where('id', '=', id)
    .execute();
}

/** Gives how many were on. */
export async function switchOffRestored(db: Db): Promise<number> {
  const { numUpdatedRows } = await db
    .updateTable('webhooks')
    .set({ offReason: 'Restored', version: NEXT_VERSION })
    .where('offReason', 'is', null)
    .executeTakeFirst();
  return Number(numUpdatedRows);
}

/** The version stays, so that deliveries do not make an Admin's open form stale. */
export async function noteProgress(
  { db }: Context,
  id: string,
  progress: Partial<Pick<WebhookTable, 'logPosition' | 'failingSince'>>,
): Promise<void> {
  await db.updateTable('webhooks').set(progress).where('id', '=', id).execute();
}

export async function deleteWebhookRow({ db }: Context, id: string): Promise<void> {
  await db.deleteFrom('webhooks').where('id', '=', id).execute();
}
