import { sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { deleteInBatches } from '#api/platform/db/batches.ts';
import { allOf, among, equals } from '#api/platform/db/conditions.ts';
import { byNewest, paginate } from '#api/platform/db/paginate.ts';
import { policySql } from '#api/platform/db/policy-sql.ts';
import { userIdOf } from '#domain/access/actor.ts';
import type { TraitOf } from '#domain/access/policy.ts';
import type { Enquiry, enquiryEndpoints } from '#domain/enquiries/contract.ts';
import { enquiryPolicy } from '#domain/enquiries/policy.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import type { Page } from '#domain/platform/paging.ts';
import type { Instant } from '#domain/platform/time.ts';
import { activityTies } from '../activities/queries/access.ts';

type StoredEnquiry = Omit<Enquiry, 'allowedActions'>;

declare module '#api/platform/db/tables.ts' {
  interface Tables {
    enquiries: StoredEnquiry;
  }
}

const access = policySql(enquiryPolicy, (actor) => ({
  ...activityTies(actor),
  asker: equals('enquiries.asker_id', userIdOf(actor)),
}));

export async function findEnquiries(
  { db, actor }: Context,
  ids: readonly string[],
): Promise<(Enquiry & { activityTitle: string; traits: TraitOf<typeof enquiryPolicy>[] })[]> {
  const rows = await db
    .selectFrom('enquiries')
    .innerJoin('activities', 'activities.id', 'enquiries.activityId')
    .selectAll('enquiries')
    .select(['activities.title as activityTitle', access.traits(actor).as('traits')])
    .where(among('enquiries.id', ids))
    .where(access.visibleTo(actor))
    .execute();
  return rows.map((row) => ({ ...row, allowedActions: enquiryPolicy.allowedActions(actor, row) }));
}

export function listEnquiries(
  ctx: Context,
  request: InputOf<typeof enquiryEndpoints.list>,
): Promise<Page<Enquiry>> {
  const { scope, activityId, isAnswered } = request;
  return paginate(
    ctx.db,
    {
      table: 'enquiries',
      joins: sql`join activities on activities.id = enquiries.activity_id`,
      where: allOf(
        scope === 'Managed'
          ? access.allows(ctx.actor, 'answer')
          : equals('enquiries.asker_id', userIdOf(ctx.actor)),
        activityId && equals('enquiries.activity_id', activityId),
        isAnswered !== undefined && sql<boolean>`(answered_at is not null) = ${isAnswered}`,
      ),
      sorts: { CreationDate: byNewest('enquiries.asked_at') },
      load: (ids) => findEnquiries(ctx, ids),
    },
    request,
  );
}

export async function insertEnquiry({ db }: Context, enquiry: StoredEnquiry): Promise<void> {
  await db.insertInto('enquiries').values(enquiry).execute();
}

export async function lockEnquiry({ db }: Context, id: string): Promise<void> {
  await db.selectFrom('enquiries').select('id').where('id', '=', id).forUpdate().execute();
}

export async function setAnswer({ db, clock }: Context, id: string, answer: string): Promise<void> {
  await db
    .updateTable('enquiries')
    .set({ answer, answeredAt: clock.now() })
    .where('id', '=', id)
    .execute();
}

export function deleteEnquiriesUpTo({ db }: Context, cutoff: Instant): Promise<void> {
  return deleteInBatches(db, 'enquiries', sql`asked_at <= ${cutoff}`);
}
