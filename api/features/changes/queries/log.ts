import { sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import type { LoggedType } from '#domain/changes/vocabulary.ts';
import { type EntityKind, ID_PREFIXES } from '#domain/platform/ids.ts';
import type { Instant } from '#domain/platform/time.ts';

export interface LoggedChange {
  position: number;
  type: LoggedType;
  entityId: string;
  formerInstitutionId: string | null;
  occurredAt: Instant;
}

export function findLoggedChanges(
  { db }: Context,
  { after, kinds, limit }: { after: number; kinds: EntityKind[]; limit: number },
): Promise<LoggedChange[]> {
  return db
    .selectFrom('changeLog')
    .select(['position', 'type', 'entityId', 'formerInstitutionId', 'occurredAt'])
    .where('position', '>', after)
    .where(
      // Anything that a service reads may name a person, so every service hears of an erasure.
      sql<boolean>`(type = 'user.erased'
        or left(entity_id, 3) = any(${kinds.map((kind) => ID_PREFIXES[kind])}::text[]))`,
    )
    .orderBy('position')
    .limit(limit)
    .$narrowType<{ position: number }>()
    .execute();
}

export async function findLastPosition({ db }: Context): Promise<number> {
  const { last } = await db
    .selectFrom('changeLog')
    .select(sql<number>`coalesce(max(position), 0)`.as('last'))
    .executeTakeFirstOrThrow();
  return last;
}

/** Where the log ended when a key was made. */
export async function findKeyPosition({ db }: Context, keyId: string): Promise<number> {
  const { logPosition } = await db
    .selectFrom('serviceKeys')
    .select('logPosition')
    .where('id', '=', keyId)
    .executeTakeFirstOrThrow();
  return logPosition;
}

/**
 * Gives committed changes their positions. Ids are taken before commit, so a reader that followed
 * them could pass over a slow transaction's row; positions only ever appear in rising order.
 * An entity keeps only its latest refresh, or a long waiting list would fill the log.
 */
export async function numberChanges({ db }: Context): Promise<void> {
  await sql`
    with numbered as (
      update change_log set position = next.position
      from (
        select id, (select coalesce(max(position), 0) from change_log)
          + row_number() over (order by id) as position
        from change_log where position is null) as next
      where change_log.id = next.id returning type, entity_id)
    delete from change_log
    where type like '%.refreshed' and position is not null and former_institution_id is null
      and entity_id = any(array(select entity_id from numbered where type like '%.refreshed'))`.execute(
    db,
  );
}
