import { sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { allOf, among, type Condition, belongsTo, equals } from '#api/platform/db/conditions.ts';
import { byNewest, paginate } from '#api/platform/db/paginate.ts';
import type { auditEndpoints, AuditEntry } from '#domain/audit/contract.ts';
import { actionsOf, CHANGE_KINDS } from '#domain/changes/vocabulary.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import { ID_PREFIXES } from '#domain/platform/ids.ts';
import type { Page } from '#domain/platform/paging.ts';
import { sitePolicy } from '#domain/site/policy.ts';

type Request = InputOf<typeof auditEndpoints.list>;

// An entry's id is its row's number in the shape of any other id, so ids sort as entries were made.
const ID = sql<string>`${sql.lit(`${ID_PREFIXES.AuditEntry}_`)} || lpad(id::text, 32, '0')`;
const NUMBER_IN_ID = new RegExp(`^${ID_PREFIXES.AuditEntry}_0{17}(\\d{15})$`);

const IS_OF_MEMBERSHIP = sql<boolean>`starts_with(type, 'membership.')`;

export async function findAuditEntries(
  { db, actor }: Context,
  ids: readonly string[],
): Promise<AuditEntry[]> {
  if (!sitePolicy.allowedActions(actor, { traits: [] }).includes('readAudit')) return [];
  const numbers = ids.flatMap((id) => NUMBER_IN_ID.exec(id)?.[1] ?? []);
  return db
    .selectFrom('auditEntries')
    .select([
      ID.as('id'),
      sql<AuditEntry['kind']>`split_part(type, '.', 1)`.as('kind'),
      sql<AuditEntry['action']>`split_part(type, '.', 2)`.as('action'),
      'entityId as itemId',
      'actorId',
      'personId',
      sql<AuditEntry['siteRole']>`case when not ${IS_OF_MEMBERSHIP} then role end`.as('siteRole'),
      sql<AuditEntry['communityRole']>`case when ${IS_OF_MEMBERSHIP} then role end`.as(
        'communityRole',
      ),
      'occurredAt',
    ])
    .where(sql<boolean>`id = any(${numbers}::bigint[])`)
    .execute();
}

function typeCondition({ kind, action }: Request): Condition | undefined {
  // Equality lets the index give the rows already in order.
  if (kind && action) return equals('type', `${kind}.${action}`);
  if (action)
    return among(
      'type',
      CHANGE_KINDS.map((each) => `${each}.${action}`),
    );
  return (
    kind &&
    among(
      'type',
      actionsOf(kind).map((each) => `${kind}.${each}`),
    )
  );
}

export function listAuditEntries(ctx: Context, request: Request): Promise<Page<AuditEntry>> {
  sitePolicy.enforce(ctx.actor, 'readAudit', { traits: [] });
  const { actorId, itemId, from, until } = request;
  return paginate(
    ctx.db,
    {
      table: 'audit_entries',
      id: ID,
      where: allOf(
        typeCondition(request),
        actorId && belongsTo('actor_id', actorId),
        itemId && belongsTo('entity_id', itemId),
        from && sql<boolean>`occurred_at >= ${from}`,
        until && sql<boolean>`occurred_at < ${until}`,
      ),
      sorts: { Date: byNewest('occurred_at') },
      load: (ids) => findAuditEntries(ctx, ids),
    },
    request,
  );
}
