import { sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { allOf, among, contains, equals, isLocalTo } from '#api/platform/db/conditions.ts';
import { byNewest, byText, paginate } from '#api/platform/db/paginate.ts';
import { policySql } from '#api/platform/db/policy-sql.ts';
import { userIdOf } from '#domain/access/actor.ts';
import type { Assertion, assertionEndpoints } from '#domain/assertions/contract.ts';
import { assertionPolicy } from '#domain/assertions/policy.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import { foundOne } from '#domain/platform/errors.ts';
import type { Page } from '#domain/platform/paging.ts';
import { isHomeStudentOf } from '../../users/queries.ts';
import { credentialPath } from '../credentials/addresses.ts';
import type { Credential } from '../credentials/document.ts';

export type AssertionRecord = Assertion & { enrollmentId: string; holderId: string };

const assertionAccess = policySql(assertionPolicy, (actor) => ({
  holder: equals('assertions.holder_id', userIdOf(actor)),
  local: sql<boolean>`exists (select from activities
    where activities.id = assertions.activity_id and ${isLocalTo(actor, 'activities.provider_id')})`,
  homeStudent: isHomeStudentOf(actor, 'assertions.holder_id'),
}));

const HOLDER_EMAIL = sql<string>`(select email from users where users.id = assertions.holder_id)`;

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
    .select([
      'issuedOn',
      'validUntil',
      HOLDER_EMAIL.as('holderEmail'),
      assertionAccess.traits(actor).as('traits'),
    ])
    .where(among('id', ids))
    .where(assertionAccess.visibleTo(actor))
    .execute();
  return rows.map((row) => {
    const allowedActions = assertionPolicy.allowedActions(actor, row);
    return {
      ...row,
      allowedActions,
      holderEmail: allowedActions.includes('list') ? row.holderEmail : null,
      imageUrl: config.publicUrl + row.imagePath,
      credentialUrl: config.publicUrl + credentialPath(row.id),
    };
  });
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
        request.scope !== 'All' && equals('assertions.holder_id', userIdOf(ctx.actor)),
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
