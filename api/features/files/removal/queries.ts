import { type RawBuilder, sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { SWEEP_BATCH } from '#api/platform/db/batches.ts';
import { among } from '#api/platform/db/conditions.ts';
import type { Instant } from '#domain/platform/time.ts';

/** Every file id anywhere in some text, or in a whole row, so that no form of reference is missed. */
function idsIn(text: string, from: string): RawBuilder<unknown> {
  return sql`select (regexp_matches(${sql.raw(text)}::text, 'fil_[0-9a-f]{32}', 'g'))[1]
    from ${sql.raw(from)}`;
}

const inRowsOf = (table: string): RawBuilder<unknown> => idsIn(table, table);

/** The files that each table uses. An upload that none of them names is deleted. */
export const FILE_USES: Record<string, RawBuilder<unknown>> = {
  activities: inRowsOf('activities'),
  amendments: inRowsOf('amendments'),
  announcements: inRowsOf('announcements'),
  answers: sql`select file_id from answers where file_id is not null`,
  application_drafts: inRowsOf('application_drafts'),
  articles: inRowsOf('articles'),
  assertions: idsIn('(image_path, criteria, learning_outcomes)', 'assertions'),
  badges: inRowsOf('badges'),
  branding: inRowsOf('branding'),
  communities: idsIn('communities', 'communities where deleted_at is null'),
  enrollments: sql`select file_id from enrollments where file_id is not null`,
  faq_questions: inRowsOf('faq_questions'),
  forum_files: sql`select file_id from forum_files
    join messages on messages.id = message_id
    join messages as thread on thread.id = messages.post_id and thread.deleted_at is null
    join forums on forums.id = messages.forum_id and forums.deleted_at is null
    join communities on communities.id = community_id and communities.deleted_at is null`,
  institutions: inRowsOf('institutions'),
  messages: sql`select unnest(messages.image_ids) from messages
    join forums on forums.id = forum_id and forums.deleted_at is null
    join communities on communities.id = community_id and communities.deleted_at is null
    where messages.image_ids <> '{}'`,
  newsletter_drafts: inRowsOf('newsletter_drafts'),
  newsletters: inRowsOf('newsletters'),
  reports: sql`select unnest(reported_image_ids || reported_file_ids) from reports where status = 'Open'`,
  site_pages: inRowsOf('site_pages'),
  users: idsIn('(avatar_id, description)', 'users'),
};

const USED = sql.join(Object.values(FILE_USES), sql` union all `);

/** Notes when each upload was first found unused, and forgets it for those that are in use again. */
export async function markUnused({ db, clock }: Context): Promise<void> {
  await sql`
    update files set unused_since = case when is_used then null else ${clock.now()}::timestamptz end
    from (
      select files.id, used.id is not null as is_used
      from files left join (select distinct id from (${USED}) as uses (id)) as used using (id)
    ) as seen
    where seen.id = files.id and is_used = (unused_since is not null)`.execute(db);
}

export async function deleteUnusedSince({ db }: Context, cutoff: Instant): Promise<string[]> {
  const { rows } = await sql<{ id: string }>`
    delete from files
    where id in (select id from files where unused_since <= ${cutoff} limit ${SWEEP_BATCH})
    returning id`.execute(db);
  return rows.map(({ id }) => id);
}

export async function deleteUnusedAmong({ db }: Context, ids: string[]): Promise<string[]> {
  const { rows } = await sql<{ id: string }>`
    delete from files
    where id in (select id from files where ${among('id', ids)} except (${USED}))
    returning id`.execute(db);
  return rows.map(({ id }) => id);
}
