import { sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { among } from '#api/platform/db/conditions.ts';
import { batchRead } from '#api/platform/db/prewritten.ts';
import { SYSTEM } from '#domain/access/actor.ts';
import type { TraitOf } from '#domain/access/policy.ts';
import type { Assertion } from '#domain/assertions/contract.ts';
import { assertionPolicy } from '#domain/assertions/policy.ts';
import { foundOne } from '#domain/platform/errors.ts';
import { getActivityLocked } from '../../activities/queries/read.ts';
import { bakedImagePath, certificatePath, credentialPath } from '../credentials/addresses.ts';
import type { Credential } from '../credentials/document.ts';
import { assertionAccess } from './access.ts';

export interface AssertionRecord extends Assertion {
  traits: TraitOf<typeof assertionPolicy>[];
  imagePath: string;
  statusListId: string;
}

const HOLDER = sql<{ email: string; studentNumber: string | null } | null>`(
  select json_build_object('email', email, 'studentNumber', student_number)
  from users where users.id = assertions.holder_id and erased_at is null)`;

const REPLACEMENT = sql<string | null>`case when assertions.revoked_at is not null then (
  select live.id from assertions as live
  where live.enrollment_id = assertions.enrollment_id and live.revoked_at is null) end`;

const readAssertions = batchRead(({ db, actor }, ids) =>
  db
    .selectFrom('assertions')
    .select([
      'id',
      'enrollmentId',
      'holderId',
      'activityId',
      'name',
      'description',
      'criteria',
      'imagePath',
    ])
    .select(['recipientName', 'issuerName', 'awardingBody', 'grades', 'ectsCredits', 'eqfLevel'])
    .select(['country', 'learningOutcomes', 'participationMode', 'assessment', 'qualityAssurance'])
    .select(['activityStartDate', 'activityEndDate'])
    .select(['statusListId', 'revokedAt', 'revocationReason', 'isOnProfile'])
    .select([
      'issuedOn',
      'validUntil',
      HOLDER.as('holder'),
      REPLACEMENT.as('replacementId'),
      assertionAccess.traits(actor).as('traits'),
    ])
    .where(among('id', ids))
    .where(assertionAccess.visibleTo(actor)),
);

export async function findAssertions(
  ctx: Context,
  ids: readonly string[],
): Promise<AssertionRecord[]> {
  const { actor, config } = ctx;
  const rows = await readAssertions(ctx, ids);
  return rows.map(({ holder, ...row }) => {
    const allowedActions = assertionPolicy.allowedActions(actor, row);
    const may = (action: (typeof allowedActions)[number]): boolean =>
      allowedActions.includes(action);
    // A kept badge bears a name, which must not lead to what the erased account wrote.
    const isTraceable = holder !== null && (may('list') || may('viewInternals'));
    return {
      ...row,
      allowedActions,
      holderId: isTraceable ? row.holderId : null,
      enrollmentId: isTraceable ? row.enrollmentId : null,
      holderEmail: holder && may('list') ? holder.email : null,
      studentNumber: holder && may('viewStudentNumber') ? holder.studentNumber : null,
      imageUrl: config.publicUrl + row.imagePath,
      credentialUrl: config.publicUrl + credentialPath(row.id),
      bakedImageUrl: config.publicUrl + bakedImagePath(row.id),
      certificateUrl: config.publicUrl + certificatePath(row.id),
      revocationReason: may('viewInternals') ? row.revocationReason : null,
      isReplaced: row.replacementId !== null,
      // It may show a corrected name, which is for the holder to share.
      replacementId: may('viewInternals') ? row.replacementId : null,
    };
  });
}

export async function getAssertion(ctx: Context, id: string): Promise<AssertionRecord> {
  return foundOne(await findAssertions(ctx, [id]));
}

/** Its activity's row is the lock, as for the enrollment that it moves. */
export async function getAssertionLocked(ctx: Context, id: string): Promise<AssertionRecord> {
  await getActivityLocked({ ...ctx, actor: SYSTEM }, (await getAssertion(ctx, id)).activityId);
  return getAssertion(ctx, id);
}

export function findCredentials(
  { db, actor }: Context,
  ids: readonly string[],
): Promise<{ id: string; credential: Credential }[]> {
  return db
    .selectFrom('assertions')
    .select(['id', 'credential'])
    .where(among('id', ids))
    .where(assertionAccess.visibleTo(actor))
    .execute();
}

export async function findLatestCredentialOfBadge(
  { db }: Context,
  badgeId: string,
): Promise<Credential | undefined> {
  const row = await db
    .selectFrom('assertions')
    .select('credential')
    .where('badgeId', '=', badgeId)
    .orderBy('issuedOn', 'desc')
    .limit(1)
    .executeTakeFirst();
  return row?.credential;
}

export function findListedAssertionIds(
  { db, actor }: Context,
  ids: readonly string[],
): Promise<{ id: string }[]> {
  return db
    .selectFrom('assertions')
    .select('id')
    .where(among('id', ids))
    .where(assertionAccess.allows(actor, 'list'))
    .execute();
}
