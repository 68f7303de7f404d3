import { sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { allOf, among, contains } from '#api/platform/db/conditions.ts';
import { byText, paginate } from '#api/platform/db/paginate.ts';
import type { Institution, institutionEndpoints } from '#domain/institutions/contract.ts';
import { domainsOfAddress } from '#domain/institutions/domains.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import type { Page } from '#domain/platform/paging.ts';

export function findInstitutions({ db }: Context, ids: readonly string[]): Promise<Institution[]> {
  return db.selectFrom('institutions').selectAll().where(among('id', ids)).execute();
}

export function listInstitutions(
  ctx: Context,
  request: InputOf<typeof institutionEndpoints.list>,
): Promise<Page<Institution>> {
  return paginate(
    ctx.db,
    {
      table: 'institutions',
      where: allOf(contains('name', request.namePattern)),
      sorts: { Name: byText('name') },
      load: (ids) => findInstitutions(ctx, ids),
    },
    request,
  );
}

/** The institution with the most specific domain that covers the address. */
export async function institutionIdOfAddress(
  { db }: Context,
  email: string,
): Promise<string | null> {
  const { rows } = await sql<{ id: string }>`
    select id from institutions, unnest(domain || additional_known_domains) as known
    where ${among('known', domainsOfAddress(email))}
    order by length(known) desc limit 1`.execute(db);
  return rows[0]?.id ?? null;
}

export async function insertInstitution({ db }: Context, institution: Institution): Promise<void> {
  await db.insertInto('institutions').values(institution).execute();
}
