import { sql } from 'kysely';
import { auditIdOf } from '#domain/access/actor.ts';
import type { Context } from '../context.ts';
import { lockByName } from '../db/upkeep.ts';
import type { Change } from './change.ts';

export async function insertChanges(
  { db, actor, clock }: Context,
  changes: readonly Change[],
): Promise<void> {
  await sql`
    with made as (
      select *, ${clock.now()}::timestamptz as occurred_at
      from unnest(${changes.map(({ type }) => type)}::text[],
        ${changes.map(({ entityId }) => entityId)}::text[],
        ${changes.map(({ concerns }) => concerns?.userId ?? null)}::text[],
        ${changes.map(({ concerns }) => concerns?.role ?? null)}::text[])
        as given (type, entity_id, person_id, role)),
    audited as (
      insert into audit_entries (type, entity_id, person_id, role, occurred_at, actor_id)
      select *, ${auditIdOf(actor)}::text from made)
    insert into change_log (type, entity_id, occurred_at)
    select type, entity_id, occurred_at from made`.execute(db);
}

/**
 * Gives committed changes their positions. Ids are taken before commit, so a reader that followed
 * them could pass over a slow transaction's row; positions only ever appear in rising order.
 */
export async function numberChanges({ db, transaction }: Context): Promise<void> {
  await transaction(async () => {
    await lockByName(db, 'change log');
    await sql`
      update change_log set position = numbered.position
      from (
        select id, (select coalesce(max(position), 0) from change_log)
          + row_number() over (order by id) as position
        from change_log where position is null) as numbered
      where change_log.id = numbered.id`.execute(db);
  });
}
