import { sql } from 'kysely';
import { auditIdOf } from '#domain/access/actor.ts';
import type { Context } from '../context.ts';
import type { Db } from '../db/tables.ts';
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
        ${changes.map(({ concerns }) => concerns?.role ?? null)}::text[],
        ${changes.map(({ by = actor }) => auditIdOf(by))}::text[])
        as given (type, entity_id, person_id, role, actor_id)),
    audited as (
      insert into audit_entries (type, entity_id, person_id, role, actor_id, occurred_at)
      select * from made)
    insert into change_log (type, entity_id, occurred_at)
    select type, entity_id, occurred_at from made`.execute(db);
}

/** Until the transaction ends, rows that are written are old ones and leave no ripples. */
export async function setRestoring(db: Db, isRestoring: boolean): Promise<void> {
  await sql`select set_config('campus.is_restoring', ${isRestoring ? 'on' : 'off'}, true)`.execute(
    db,
  );
}

/** For rows that were written round the services, so that the log from its beginning is a whole copy. */
export async function logUnloggedEntities({ db, clock }: Context): Promise<void> {
  await sql`delete from ripples`.execute(db);
  await sql`select log_unlogged_entities(${clock.now()}::timestamptz)`.execute(db);
}
