import type { Context } from '#api/platform/context.ts';
import { allOf, among, contains, equals } from '#api/platform/db/conditions.ts';
import { byNewest, byText, paginate } from '#api/platform/db/paginate.ts';
import { policySql } from '#api/platform/db/policy-sql.ts';
import { userIdOf } from '#domain/access/actor.ts';
import type { Assertion, assertionEndpoints } from '#domain/assertions/contract.ts';
import { assertionPolicy } from '#domain/assertions/policy.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import { foundOne } from '#domain/platform/errors.ts';
import type { Page } from '#domain/platform/paging.ts';
import { credentialPath } from '../credentials/addresses.ts';
import type { Credential } from '../credentials/document.ts';

export type AssertionRecord = Assertion & { enrollmentId: string; holderId: string };

const assertionAccess = policySql(assertionPolicy, (actor) => ({
  holder: equals('assertions.holder_id', userIdOf(actor)),
}));

export async function findAssertions(
  { db, actor, config }: Context,
  ids: readonly string[],
): Promise<AssertionRecord[]> {
  const rows = await db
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
    .select(['issuedOn', 'validUntil'])
    .where(among('id', ids))
    .where(assertionAccess.visibleTo(actor))
    .execute();
  return rows.map((row) => ({
    ...row,
    imageUrl: config.publicUrl + row.imagePath,
    credentialUrl: config.publicUrl + credentialPath(row.id),
  }));
}

export async function getAssertion(ctx: Context, id: string): Promise<AssertionRecord> {
  return foundOne(await findAssertions(ctx, [id]));
}

export function listAssertions(
  ctx: Context,
  request: InputOf<typeof assertionEndpoints.list>,
): Promise<Page<Assertion>> {
  return paginate(
    ctx.db,
    {
      table: 'assertions',
      where: allOf(
        assertionAccess.allows(ctx.actor, 'list'),
        contains('assertions.name', request.namePattern),
      ),
      sorts: { Name: byText('assertions.name'), CreationDate: byNewest('assertions.issued_on') },
      load: (ids) => findAssertions(ctx, ids),
    },
    request,
  );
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
