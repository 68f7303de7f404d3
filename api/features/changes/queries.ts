import { sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import type { ChangeType } from '#domain/changes/vocabulary.ts';
import { type EntityKind, ID_PREFIXES } from '#domain/platform/ids.ts';
import type { Instant } from '#domain/platform/time.ts';

export interface LoggedChange {
  position: number;
  type: ChangeType;
  entityId: string;
  occurredAt: Instant;
}

export function findLoggedChanges(
  { db }: Context,
  { after, kinds, limit }: { after: number; kinds: EntityKind[]; limit: number },
): Promise<LoggedChange[]> {
  return db
    .selectFrom('changeLog')
    .select(['position', 'type', 'entityId', 'occurredAt'])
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
