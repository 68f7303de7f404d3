import { type RawBuilder, sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { allOf, among, amongIfAny, anyOf } from '#api/platform/db/conditions.ts';
import { byNewest, paginate } from '#api/platform/db/paginate.ts';
import { GLOBAL_COMMUNITY_ID } from '#domain/communities/vocabulary.ts';
import { type Audience, audienceOf } from '#domain/newsletters/audience.ts';
import type { Newsletter, newsletterEndpoints } from '#domain/newsletters/contract.ts';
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
    newsletters: Issue & Pick<Newsletter, 'id' | 'audience' | 'createdAt' | 'stoppedAt'>;
    newsletterDeliveries: Delivery & { state: State };
  }
}

const HELD_ROLES = sql`select from user_roles where user_id = users.id and is_validated`;

function inAudience({ institutionIds, roles, communityIds }: Audience): RawBuilder<boolean> {
  return allOf(
    sql<boolean>`confirmed_at is not null and suspended_at is null and ${deliveryOf('Newsletter')} <> 'None'`,
    amongIfAny('users.institution_id', institutionIds),
    !!roles?.length &&
      anyOf(
        sql<boolean>`exists (${HELD_ROLES} and ${among('role', roles)})`,
        roles.includes('None') && sql<boolean>`not exists (${HELD_ROLES})`,
      ),
    !!communityIds?.length &&
      // Nobody joins it, because everyone is in it.
      !communityIds.includes(GLOBAL_COMMUNITY_ID) &&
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
    .values({ id, subject, body, audience: audienceOf(audience), createdAt: clock.now() })
    .execute();
  await sql`insert into newsletter_deliveries (newsletter_id, user_id) select ${id}, id from users where ${inAudience(audience)}`.execute(
    db,
  );
}

/** False when no mail was still to go. */
export async function skipTheRest({ db, clock }: Context, id: string): Promise<boolean> {
  const { rows } = await sql`
    with skipped as (
      update newsletter_deliveries set state = 'Skipped'
      where newsletter_id = ${id} and state in ('Waiting', 'Queued') returning user_id)
    update newsletters set stopped_at = ${clock.now()}
    where id = ${id} and exists (select from skipped) returning id`.execute(db);
  return rows.length > 0;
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
