import { type RawBuilder, sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { plainTextOf } from '#common/markdown/plain-text.ts';
import { THREADS } from '../../demo/content/threads.ts';
import type { Plan } from '../plan.ts';
import { chance, daysAgo, favourite, idOf, N, numbers, oneOf } from './chance.ts';
import { memberAt, topicOf } from './communities.ts';

const TITLES = THREADS.map(([title]) => title);
const OPENINGS = THREADS.map(([, text]) => plainTextOf(text));
const ANSWERS = THREADS.flatMap(([, , answers]) => answers.map((answer) => plainTextOf(answer)));
const ROOMS = 20_000;

/** Every text has words that thousands share, and a room such as `room417` that few do. */
function textOf(texts: string[], purpose: string): RawBuilder<unknown> {
  return sql`replace(${oneOf(texts, purpose)}, 'TOPIC', ${topicOf(sql`community`)})
    || ' We meet in room' || ${favourite(ROOMS, `${purpose} room`)} || '.'`;
}

export async function insertMessages({ db }: Context, plan: Plan): Promise<void> {
  const post = sql`post`;
  const postedAt = daysAgo(plan, sql`1 + 900 * ${chance('posted', post)}`);
  const withCommunity = sql`join seeded_communities on community = ${favourite(plan.communities, 'forum', post)}`;
  const author = (purpose: string): RawBuilder<unknown> =>
    memberAt(plan, favourite(sql`size`, purpose));

  await sql`
    with comments as (
      select n, post, ${postedAt} + ${chance('answered')} * interval '1 day' as at
      from (select n, ${favourite(plan.posts, 'thread')} as post from ${numbers(plan.comments)}) as placed),
    written as (
      select ${idOf('Post')} as id, post, community, ${author('poster')} as author_id,
        ${oneOf(TITLES, 'subject')} as title, ${textOf(OPENINGS, 'opening')} as body,
        ${chance('pinned')} < 0.002 as is_pinned, ${postedAt} as at, coalesce(latest, ${postedAt}) as latest
      from (select n, n as post from ${numbers(plan.posts)}) as posts ${withCommunity}
      left join (select post, max(at) as latest from comments group by post) as answered using (post)
      union all
      select ${idOf('Comment')}, post, community, ${author('commenter')}, '', ${textOf(ANSWERS, 'answer')}, false, at, at
      from comments ${withCommunity}
      order by at)
    insert into messages (id, post_id, forum_id, author_id, title, body, search_text, is_pinned,
      created_at, last_interaction_at)
    select id, ${idOf('Post', post)}, ${idOf('Forum', sql`community`)}, author_id, title, body,
      title || ' ' || body, is_pinned, at, latest
    from written`.execute(db);

  await sql`
    insert into likes (message_id, user_id)
    select distinct ${idOf('Post', post)}, ${author('liker')}
    from (select ${N}, ${favourite(plan.posts, 'liked')} as post from ${numbers(plan.posts * 2)}) as liked ${withCommunity}`.execute(
    db,
  );
}
