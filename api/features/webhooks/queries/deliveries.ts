import { type Insertable, type Selectable, sql, type Updateable } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { deleteInBatches } from '#api/platform/db/batches.ts';
import { allOf, among, equals } from '#api/platform/db/conditions.ts';
import { byNewest, paginate } from '#api/platform/db/paginate.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import type { Page } from '#domain/platform/paging.ts';
import type { Instant } from '#domain/platform/time.ts';
import type { deliveryEndpoints } from '#domain/webhooks/contract.ts';
import { TEST_TYPE } from '#domain/webhooks/vocabulary.ts';
import { keyAccess } from '../../service-keys/queries.ts';
import type { DeliveryTable } from '../tables.ts';

export type DeliveryRecord = Selectable<DeliveryTable>;

export function findDeliveries(
  { db, actor }: Context,
  ids: readonly string[],
): Promise<DeliveryRecord[]> {
  return db
    .selectFrom('webhookDeliveries')
    .selectAll()
    .where(among('id', ids))
    .where(keyAccess.visibleTo(actor))
    .execute();
}

export function listDeliveries(
  ctx: Context,
  request: InputOf<typeof deliveryEndpoints.list>,
): Promise<Page<DeliveryRecord>> {
  const { serviceKeyId, status } = request;
  return paginate(
    ctx.db,
    {
      table: 'webhook_deliveries',
      where: allOf(
        keyAccess.visibleTo(ctx.actor),
        serviceKeyId &&
          sql<boolean>`webhook_id = (select id from webhooks where service_key_id = ${serviceKeyId})`,
        status && equals('status', status),
      ),
      sorts: { CreationDate: byNewest('created_at') },
      load: (ids) => findDeliveries(ctx, ids),
    },
    request,
  );
}

export async function insertDeliveries(
  { db }: Context,
  deliveries: readonly Insertable<DeliveryTable>[],
): Promise<void> {
  if (deliveries.length > 0) await db.insertInto('webhookDeliveries').values(deliveries).execute();
}

export async function changeDelivery(
  { db }: Context,
  id: string,
  changes: Updateable<DeliveryTable>,
): Promise<void> {
  await db.updateTable('webhookDeliveries').set(changes).where('id', '=', id).execute();
}

/** Takes the one that has been due longest. If this process dies, it is due again at `until`. */
export async function claimDueDelivery(
  { db, clock }: Context,
  { webhookId, until }: { webhookId: string; until: Instant },
): Promise<DeliveryRecord | undefined> {
  return db
    .updateTable('webhookDeliveries')
    .set({ dueAt: until })
    .where(
      sql<boolean>`id = (select id from webhook_deliveries
        where webhook_id = ${webhookId} and due_at <= ${clock.now()}
        order by due_at, number limit 1 for update skip locked)`,
    )
    .returningAll()
    .executeTakeFirst();
}

/** Makes every change that has not got through due now, with all its attempts ahead of it. */
export async function requeueUndelivered({ db, clock }: Context, webhookId: string): Promise<void> {
  await db
    .updateTable('webhookDeliveries')
    .set({ status: 'Pending', attempts: 0, dueAt: clock.now() })
    .where('webhookId', '=', webhookId)
    .where('status', '<>', 'Delivered')
    .where('type', '<>', TEST_TYPE)
    .execute();
}

/** What a webhook that is switched off has missed is kept for its return, while its key may still work. */
export function deleteOldDeliveries({ db }: Context, cutoff: Instant): Promise<void> {
  return deleteInBatches(
    db,
    'webhookDeliveries',
    sql<boolean>`created_at <= ${cutoff} and (status = 'Delivered' or type = ${TEST_TYPE} or webhook_id in (
      select webhooks.id from webhooks join service_keys on service_keys.id = service_key_id
      where least(revoked_at, expires_at) <= ${cutoff} or (off_reason is null and status = 'Failed')))`,
  );
}
