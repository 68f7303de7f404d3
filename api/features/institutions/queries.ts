import { type RawBuilder, sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { allOf, among, folded, hasWords, NEXT_VERSION } from '#api/platform/db/conditions.ts';
import { byText, paginate } from '#api/platform/db/paginate.ts';
import type { Institution, institutionEndpoints } from '#domain/institutions/contract.ts';
import { domainsOfAddress } from '#domain/institutions/domains.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import { Refusal } from '#domain/platform/errors.ts';
import type { Page } from '#domain/platform/paging.ts';
import { imageOf } from '../files/addresses.ts';
import type { NewInstitution } from './tables.ts';

type InstitutionRow = Omit<Institution, 'logo'> & { logoId: string | null };

/** For a query over another table: the institution whose id is in the column, for `toInstitution`. */
export function institutionRow(column: string): RawBuilder<InstitutionRow | null> {
  return sql`(select json_build_object(
      'id', id, 'name', name, 'domain', domain, 'additionalKnownDomains', additional_known_domains,
      'city', city, 'country', country, 'latitude', latitude, 'longitude', longitude,
      'timeZone', time_zone, 'logoId', logo_id, 'version', version)
    from institutions where institutions.id = ${sql.ref(column)})`;
}

export function toInstitution(ctx: Context, row: InstitutionRow): Institution {
  return { ...row, logo: imageOf(ctx, row.logoId) };
}

export async function findInstitutions(
  ctx: Context,
  ids: readonly string[],
): Promise<Institution[]> {
  const rows = await ctx.db
    .selectFrom('institutions')
    .selectAll()
    .where(among('id', ids))
    .execute();
  return rows.map((row) => toInstitution(ctx, row));
}

export function listInstitutions(
  ctx: Context,
  request: InputOf<typeof institutionEndpoints.list>,
): Promise<Page<Institution>> {
  return paginate(
    ctx.db,
    {
      table: 'institutions',
      where: allOf(hasWords(folded('name'), request.namePattern)),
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

export async function insertInstitution(
  { db }: Context,
  institution: NewInstitution,
): Promise<void> {
  await db.insertInto('institutions').values(institution).execute();
}

export async function updateInstitutionRow(
  { db }: Context,
  id: string,
  changes: Partial<NewInstitution>,
): Promise<void> {
  await db
    .updateTable('institutions')
    .set({ ...changes, version: NEXT_VERSION })
    .where('id', '=', id)
    .execute();
}

/** Those of the domains that an institution other than this one has. */
export async function findDomainsTaken(
  { db }: Context,
  domains: string[],
  id: string,
): Promise<string[]> {
  const { rows } = await sql<{ known: string }>`
    select known from institutions, unnest(domain || additional_known_domains) as known
    where id <> ${id} and ${among('known', domains)}`.execute(db);
  return rows.map(({ known }) => known);
}

export async function isNameTaken({ db }: Context, name: string, id: string): Promise<boolean> {
  const { rows } = await sql`
    select from institutions where id <> ${id} and fold(name) = fold(${name})`.execute(db);
  return rows.length > 0;
}

const COVERS_ADDRESS = sql`right('.' || split_part(users.email, '@', 2), length(known) + 1) = '.' || known`;

/** Gives confirmed users at these domains, who have no institution, the one that fits best. */
export async function attachUsersOfDomains({ db }: Context, domains: string[]): Promise<string[]> {
  const { rows } = await sql<{ id: string }>`
    update users set institution_id = (
      select id from institutions, unnest(domain || additional_known_domains) as known
      where ${COVERS_ADDRESS} order by length(known) desc limit 1)
    where institution_id is null and confirmed_at is not null
      and exists (select from unnest(${domains}::text[]) as known where ${COVERS_ADDRESS})
    returning id`.execute(db);
  return rows.map(({ id }) => id);
}

/**
 * Gives its users the institution that their address fits next, and gives their ids. Staff get none,
 * since their roles would start to count at an institution that never granted them.
 */
export async function moveUsersOutOf({ db }: Context, id: string): Promise<string[]> {
  const { rows } = await sql<{ id: string }>`
    update users set version = version + 1, institution_id = (
      select id from institutions, unnest(domain || additional_known_domains) as known
      where id <> ${id} and ${COVERS_ADDRESS} and not exists (
        select from user_roles where user_id = users.id and is_validated and role <> 'Student')
      order by length(known) desc limit 1)
    where institution_id = ${id} returning id`.execute(db);
  return rows.map((row) => row.id);
}

const FOREIGN_KEY_VIOLATION = '23503';

/** The foreign keys know of every use but an activity's list of coordinating institutions. */
export async function deleteUnusedInstitution({ db }: Context, id: string): Promise<void> {
  const { rows } = await sql`
    delete from institutions where id = ${id}
      and not exists (select from activities where institution_ids && array[${id}::text])
    returning id`
    .execute(db)
    .catch((error: { code?: string }) => {
      if (error.code !== FOREIGN_KEY_VIOLATION) throw error;
      return { rows: [] };
    });
  if (rows.length === 0) throw new Refusal('INSTITUTION_IN_USE');
}
