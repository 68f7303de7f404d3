import { type RawBuilder, sql } from 'kysely';
import { among } from '#api/platform/db/conditions.ts';
import type { HomeConfirmation } from '#domain/enrollments/contract.ts';
import type { ConfirmationStatus } from '#domain/enrollments/vocabulary.ts';

// The lifecycle must know what a home university has said. These are for any query that has `enrollments` in it.

export const HOME_CONFIRMATION = sql<HomeConfirmation | null>`(
  select json_build_object('status', status, 'reason', reason,
    'decidedAt', to_char(decided_at at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'))
  from home_confirmations where enrollment_id = enrollments.id)`;

export function hasConfirmation(statuses: readonly ConfirmationStatus[]): RawBuilder<boolean> {
  return sql`exists (select from home_confirmations
    where enrollment_id = enrollments.id and ${among('home_confirmations.status', statuses)})`;
}
