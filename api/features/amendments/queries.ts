import { type RawBuilder, type Selectable, sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { ALWAYS, among, equals } from '#api/platform/db/conditions.ts';
import { type Actor, signedInUser, userIdOf } from '#domain/access/actor.ts';
import { asTexts, type FieldChange } from '#domain/amendments/changes.ts';
import type { Amendment } from '#domain/amendments/contract.ts';
import { amendmentLifecycle, type AmendmentOutcome } from '#domain/amendments/lifecycle.ts';
import type { Instant } from '#domain/platform/time.ts';
import type { AmendmentTable } from './tables.ts';

export type StoredAmendment = Omit<
  Selectable<AmendmentTable>,
  'number' | 'subjectId' | 'decidedAt'
>;

/** To select beside the item whose id is in the column. */
export function latestAmendment(idColumn: string): RawBuilder<StoredAmendment | null> {
  return sql`(
    select json_build_object('status', status, 'changes', changes, 'proposerId', proposer_id, 'isThroughKey', is_through_key,
      'rejectionReason', rejection_reason, 'proposedAt', proposed_at)
    from amendments where subject_id = ${sql.ref(idColumn)} order by number desc limit 1)`;
}

export function hasPendingAmendment(idColumn: string, proposer?: Actor): RawBuilder<boolean> {
  return sql`${sql.ref(idColumn)} = any(array(
    select subject_id from amendments
    where status = 'PendingApproval' and ${proposer ? equals('proposer_id', userIdOf(proposer)) : ALWAYS}))`;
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
      isThroughKey: signedInUser(actor).throughKeyId !== undefined,
      proposedAt: clock.now(),
    })
    .execute();
}

/** Ends the pending amendment of each item that has one. */
export async function settleAmendments(
  { db, clock }: Context,
  subjectIds: readonly string[],
  outcome: AmendmentOutcome,
  rejectionReason?: string,
): Promise<void> {
  const pending = { status: 'PendingApproval' } as const;
  await db
    .updateTable('amendments')
    .set({
      status: amendmentLifecycle.next(outcome, pending),
      rejectionReason,
      decidedAt: clock.now(),
    })
    .where('status', '=', pending.status)
    .where(among('subject_id', subjectIds))
    .execute();
}

/** For each notice, by its id, the changes that were last approved by the time that it was given. */
export async function findApprovedChanges(
  { db }: Context,
  notices: readonly { id: string; subjectId: string; createdAt: Instant }[],
): Promise<Map<string, FieldChange[]>> {
  if (notices.length === 0) return new Map();
  const { rows } = await sql<{ id: string; changes: FieldChange[] }>`
    select id, changes
    from unnest(${notices.map(({ id }) => id)}::text[],
      ${notices.map(({ subjectId }) => subjectId)}::text[],
      ${notices.map(({ createdAt }) => createdAt)}::text[]) as notice (id, subject_id, given_at),
    lateral (
      select changes from amendments
      where subject_id = notice.subject_id and status = 'Approved'
        and coalesce(decided_at, proposed_at) <= given_at::timestamptz
      order by number desc limit 1) as latest`.execute(db);
  return new Map(rows.map(({ id, changes }) => [id, changes]));
}
