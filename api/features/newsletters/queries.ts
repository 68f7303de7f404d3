import { type RawBuilder, sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { allOf, among, amongIfAny } from '#api/platform/db/conditions.ts';
import { byNewest, paginate } from '#api/platform/db/paginate.ts';
import type { Audience, Newsletter, newsletterEndpoints } from '#domain/newsletters/contract.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import type { Page } from '#domain/platform/paging.ts';
import { deliveryOf } from '../notifications/queries/preferences.ts';
import { enforceManagesContent, managesContent } from '../site/editing.ts';

export type Issue = Pick<Newsletter, 'subject' | 'body'>;
type State = 'Waiting' | 'Queued' | 'Sent' | 'Skipped' | 'Failed';

export interface Delivery {
  newsletterId: string;
  userId: string;
}

declare module '#api/platform/db/tables.ts' {
  interface Tables {
    newsletters: Issue & Pick<Newsletter, 'id' | 'createdAt'>;
    newsletterDeliveries: Delivery & { state: State };
  }
}

function inAudience({ institutionIds, roles, communityIds }: Audience): RawBuilder<boolean> {
  return allOf(
    sql<boolean>`confirmed_at is not null and suspended_at is null and ${deliveryOf('Newsletter')} <> 'None'`,
    amongIfAny('users.institution_id', institutionIds),
    !!roles?.length &&
      sql<boolean>`exists (select from user_roles where user_id = users.id and is_validated and ${among('role', roles)})`,
    !!communityIds?.length &&
      sql<boolean>`exists (select from memberships where user_id = users.id and status = 'Accepted' and ${among('community_id', communityIds)})`,
  );
}

export function countAudience(ctx: Context, audience: Audience): Promise<{ count: number }> {
  enforceManagesContent(ctx);
  return ctx.db
    .selectFrom('users')
    .select(sql<number>`count(*)`.as('count'))
    .where(inAudience(audience))
    .executeTakeFirstOrThrow();
}

export async function insertNewsletter(
  { db, clock }: Context,
  id: string,
  { subject, body, ...audience }: Issue & Audience,
): Promise<void> {
  await db
    .insertInto('newsletters')
    .values({ id, subject, body, createdAt: clock.now() })
    .execute();
  await sql`insert into newsletter_deliveries (newsletter_id, user_id) select ${id}, id from users where ${inAudience(audience)}`.execute(
    db,
  );
}

export async function claimDeliveries({ db }: Context, count: number): Promise<Delivery[]> {
  const { rows } = await sql<Delivery>`
    with next as materialized (
      select newsletter_id, user_id from newsletter_deliveries
      where state = 'Waiting' limit ${count} for update skip locked)
    update newsletter_deliveries set state = 'Queued'
    where (newsletter_id, user_id) in (select * from next) returning newsletter_id, user_id`.execute(
    db,
  );
  return rows;
}

/** Undefined once the delivery is settled. */
export function findQueuedIssue(
  { db }: Context,
  { newsletterId, userId }: Delivery,
): Promise<(Issue & { isWanted: boolean }) | undefined> {
  return db
    .selectFrom('newsletterDeliveries')
    .innerJoin('newsletters', 'newsletters.id', 'newsletterId')
    .innerJoin('users', 'users.id', 'userId')
    .select(['subject', 'body', inAudience({}).as('isWanted')])
    .where('newsletterId', '=', newsletterId)
    .where('userId', '=', userId)
    .where('state', '=', 'Queued')
    .executeTakeFirst();
}

export async function settleDelivery(
  { db }: Context,
  { newsletterId, userId }: Delivery,
  state: State,
): Promise<void> {
  await db
    .updateTable('newsletterDeliveries')
    .set({ state })
    .where('newsletterId', '=', newsletterId)
    .where('userId', '=', userId)
    .execute();
}

const countOf = (...states: State[]): RawBuilder<number> =>
  sql`(select count(*) from newsletter_deliveries where newsletter_id = newsletters.id and ${allOf(amongIfAny('state', states))})`;

export async function findNewsletters(ctx: Context, ids: readonly string[]): Promise<Newsletter[]> {
  if (!managesContent(ctx)) return [];
  return ctx.db
    .selectFrom('newsletters')
    .selectAll()
    .select([
      countOf().as('recipientCount'),
      countOf('Sent').as('sentCount'),
      countOf('Skipped').as('skippedCount'),
      countOf('Failed').as('failedCount'),
    ])
    .where(among('id', ids))
    .execute();
}

export function listNewsletters(
  ctx: Context,
  request: InputOf<typeof newsletterEndpoints.list>,
): Promise<Page<Newsletter>> {
  enforceManagesContent(ctx);
  return paginate(
    ctx.db,
    {
      table: 'newsletters',
      where: allOf(
        request.isSending !== undefined &&
          sql<boolean>`(${countOf('Waiting', 'Queued')} > 0) = ${request.isSending}`,
      ),
      sorts: { CreationDate: byNewest('created_at') },
      load: (ids) => findNewsletters(ctx, ids),
    },
    request,
  );
}
