import { type RawBuilder, type Selectable, sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { ALWAYS, equals } from '#api/platform/db/conditions.ts';
import { type Actor, signedInUser, userIdOf } from '#domain/access/actor.ts';
import { asTexts, type FieldChange } from '#domain/amendments/changes.ts';
import type { Amendment } from '#domain/amendments/contract.ts';
import { amendmentLifecycle, type AmendmentOutcome } from '#domain/amendments/lifecycle.ts';
import type { AmendmentTable } from './tables.ts';

export type StoredAmendment = Omit<Selectable<AmendmentTable>, 'number' | 'subjectId'>;

/** To select beside the item whose id is in the column. */
export function latestAmendment(idColumn: string): RawBuilder<StoredAmendment | null> {
  return sql`(
    select json_build_object('status', status, 'changes', changes, 'proposerId', proposer_id,
      'rejectionReason', rejection_reason, 'proposedAt', proposed_at)
    from amendments where subject_id = ${sql.ref(idColumn)} order by number desc limit 1)`;
}

export function hasPendingAmendment(idColumn: string, proposer?: Actor): RawBuilder<boolean> {
  return sql`${sql.ref(idColumn)} in (
    select subject_id from amendments
    where status = 'PendingApproval' and ${proposer ? equals('proposer_id', userIdOf(proposer)) : ALWAYS})`;
}

export function toAmendment({ changes, proposedAt, ...amendment }: StoredAmendment): Amendment {
  return {
    ...amendment,
    proposedAt: new Date(proposedAt).toISOString(),
    changes: changes.map(({ field, before, after }) => ({
      field,
      before: asTexts(before),
      after: asTexts(after),
    })),
  };
}

export async function insertAmendment(
  { db, actor, clock }: Context,
  subjectId: string,
  changes: readonly FieldChange[],
): Promise<void> {
  await db
    .insertInto('amendments')
    .values({
      subjectId,
      status: 'PendingApproval',
      changes: JSON.stringify(changes),
      proposerId: signedInUser(actor).userId,
      proposedAt: clock.now(),
    })
    .execute();
}

/** Ends the item's pending amendment, if it has one. */
export async function settleAmendment(
  { db }: Context,
  subjectId: string,
  outcome: AmendmentOutcome,
  rejectionReason?: string,
): Promise<void> {
  const pending = { status: 'PendingApproval' } as const;
  await db
    .updateTable('amendments')
    .set({ status: amendmentLifecycle.next(outcome, pending), rejectionReason })
    .where((where) => where.and({ subjectId, ...pending }))
    .execute();
}
