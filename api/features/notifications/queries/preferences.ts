import { type RawBuilder, sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import {
  type Delivery,
  DIGEST_TOPICS,
  MAIL_TOPICS,
  type MailTopic,
} from '#domain/notifications/vocabulary.ts';

/** For queries on `users`. Their `sendNotifications` is the master switch, which no choice overrides. */
export function deliveryOf(topic: MailTopic | RawBuilder<unknown>): RawBuilder<Delivery> {
  return sql<Delivery>`case when users.send_notifications then coalesce(
    (select delivery from mail_preferences where user_id = users.id and topic = ${topic}),
    case when ${topic} = any(${DIGEST_TOPICS}::text[]) then 'Digest' else 'Immediate' end) else 'None' end`;
}

export async function findDeliveries(
  { db }: Context,
  userId: string,
  topics: readonly MailTopic[] = MAIL_TOPICS,
): Promise<Map<MailTopic, Delivery>> {
  const { rows } = await sql<{ topic: MailTopic; delivery: Delivery }>`
    select asked.topic, ${deliveryOf(sql`asked.topic`)} as delivery
    from users, unnest(${topics}::text[]) with ordinality as asked (topic, position)
    where users.id = ${userId} order by position`.execute(db);
  return new Map(rows.map(({ topic, delivery }) => [topic, delivery]));
}

export async function setDeliveries(
  { db }: Context,
  userId: string,
  topics: readonly MailTopic[],
  delivery: Delivery,
): Promise<void> {
  await sql`
    insert into mail_preferences (user_id, topic, delivery)
    select id, unnest(${[...new Set(topics)]}::text[]), ${delivery} from users where id = ${userId}
    on conflict (user_id, topic) do update set delivery = excluded.delivery`.execute(db);
}

export async function leaveDigest({ db }: Context, userId: string): Promise<void> {
  await sql`
    insert into mail_preferences (user_id, topic, delivery)
    select id, unnest(${DIGEST_TOPICS}::text[]), 'None' from users where id = ${userId}
    on conflict do nothing`.execute(db);
  await db
    .updateTable('mailPreferences')
    .set({ delivery: 'None' })
    .where('userId', '=', userId)
    .where('delivery', '=', 'Digest')
    .execute();
}
