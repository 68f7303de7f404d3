import type { Context } from '#api/platform/context.ts';
import type { SitePage } from '#domain/pages/contract.ts';
import { FIRST_TERMS_VERSION } from '#domain/site/terms.ts';

declare module '#api/platform/db/tables.ts' {
  interface Tables {
    /** Every version is kept, because acceptances of the terms name theirs. */
    sitePages: SitePage;
  }
}

export async function findPage(
  { db }: Context,
  { name, version }: { name: SitePage['name']; version?: number },
): Promise<SitePage | null> {
  const page = await db
    .selectFrom('sitePages')
    .selectAll()
    .where('name', '=', name)
    .$if(version !== undefined, (query) => query.where('version', '=', version ?? 0))
    .orderBy('version', 'desc')
    .limit(1)
    .executeTakeFirst();
  return page ?? null;
}

/** Undefined when that version exists already. */
export function insertPage(
  { db, clock }: Context,
  page: Omit<SitePage, 'createdAt'>,
): Promise<SitePage | undefined> {
  return db
    .insertInto('sitePages')
    .values({ ...page, createdAt: clock.now() })
    .onConflict((conflict) => conflict.doNothing())
    .returningAll()
    .executeTakeFirst();
}

/** Recorded with each acceptance. */
export async function findTermsVersion(ctx: Context): Promise<number> {
  return (await findPage(ctx, { name: 'Terms' }))?.version ?? FIRST_TERMS_VERSION;
}
