import { sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { allOf, belongsTo, equals, folded, hasWords } from '#api/platform/db/conditions.ts';
import { byNewest, byText, paginate, paginateByParent } from '#api/platform/db/paginate.ts';
import { defaultScopeOf, signedInUser, userIdOf } from '#domain/access/actor.ts';
import type { Assertion, assertionEndpoints, Passport } from '#domain/assertions/contract.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import type { Page } from '#domain/platform/paging.ts';
import { SDGS } from '#domain/sdgs/vocabulary.ts';
import { userAccess } from '../../users/queries.ts';
import { assertionAccess } from './access.ts';
import { findAssertions } from './read.ts';

const SORTS = { Name: byText('assertions.name'), CreationDate: byNewest('assertions.issued_on') };

export function listAssertions(
  ctx: Context,
  request: InputOf<typeof assertionEndpoints.list>,
): Promise<Page<Assertion>> {
  const { scope = defaultScopeOf(ctx.actor), namePattern, activityId } = request;
  const isManaged = scope === 'Managed';
  const where = allOf(
    assertionAccess.allows(ctx.actor, isManaged ? 'revoke' : 'list'),
    scope === 'Own' && equals('assertions.holder_id', userIdOf(ctx.actor)),
    hasWords(
      [folded('assertions.name'), ...(isManaged ? [folded('assertions.recipient_name')] : [])],
      namePattern,
    ),
    activityId && belongsTo('assertions.activity_id', activityId),
  );
  return paginate(
    ctx.db,
    { table: 'assertions', where, sorts: SORTS, load: (ids) => findAssertions(ctx, ids) },
    request,
  );
}

export function listAssertionsOnProfiles(
  ctx: Context,
  request: InputOf<typeof assertionEndpoints.listOnProfiles>,
): Promise<Page<Assertion>[]> {
  const where = allOf(
    sql<boolean>`assertions.is_on_profile and assertions.revoked_at is null`,
    sql<boolean>`exists (select from users
      where users.id = assertions.holder_id and ${userAccess.allows(ctx.actor, 'viewProfile')})`,
    hasWords(folded('assertions.name'), request.namePattern),
    request.activityId && equals('assertions.activity_id', request.activityId),
  );
  return paginateByParent(
    ctx.db,
    {
      table: 'assertions',
      parentColumn: 'assertions.holder_id',
      where,
      sorts: SORTS,
      load: (ids) => findAssertions(ctx, ids),
    },
    request,
  );
}

export async function getPassport({ db, actor }: Context): Promise<Passport> {
  const held = await db
    .selectFrom('assertions')
    .select(['grades', 'ectsCredits'])
    .where('holderId', '=', signedInUser(actor).userId)
    .where('revokedAt', 'is', null)
    .execute();
  const highest = new Map<string, number>();
  for (const { sdg, grade } of held.flatMap(({ grades }) => grades))
    highest.set(sdg, Math.max(grade, highest.get(sdg) ?? 0));
  const credits = held.reduce((sum, { ectsCredits }) => sum + (ectsCredits ?? 0), 0);
  return {
    badgeCount: held.length,
    // Fractions of credits do not add up exactly in binary.
    ectsCredits: Number(credits.toFixed(4)),
    grades: SDGS.map((sdg) => ({ sdg, grade: highest.get(sdg) ?? 0 })).filter(
      ({ grade }) => grade > 0,
    ),
  };
}
