import { type RawBuilder, sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import {
  allOf,
  type Condition,
  folded,
  hasWords,
  overlapsIfAny,
} from '#api/platform/db/conditions.ts';
import { paginate } from '#api/platform/db/paginate.ts';
import type { Actor } from '#domain/access/actor.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import type { Page } from '#domain/platform/paging.ts';
import type { selectionEndpoints } from '#domain/selection/contract.ts';
import type { ApplicationFilter } from '#domain/selection/inputs.ts';
import { enrollmentListing } from '../../enrollments/queries/list.ts';
import type { EnrollmentRecord } from '../../enrollments/queries/read.ts';
import { readsAnswer } from '../../forms/queries/answers.ts';
import { isScoredBy, meanScore } from '../../reviews/queries/scores.ts';

/** A cursor holds the sort key, so only the start of a long answer counts. */
const SORTED_LENGTH = 100;

function fromAnswerTo(actor: Actor, key = ''): RawBuilder<unknown> {
  return sql`from answers where enrollment_id = enrollments.id and key = ${key} and ${readsAnswer(actor)}`;
}

function narrowing(actor: Actor, filter: ApplicationFilter): Condition[] {
  const { answerKey, minimumScore, isScoredByViewer } = filter;
  const answerMatches = allOf(
    overlapsIfAny('answers.entries', filter.answerValues),
    hasWords(folded(sql`lines(answers.entries)`), filter.answerPattern),
  );
  return [
    answerKey !== undefined &&
      sql<boolean>`exists (select ${fromAnswerTo(actor, answerKey)} and ${answerMatches})`,
    minimumScore !== undefined && sql<boolean>`${meanScore(actor)} >= ${minimumScore}`,
    isScoredByViewer !== undefined && sql<boolean>`${isScoredBy(actor)} = ${isScoredByViewer}`,
  ].filter((condition) => condition !== false);
}

export function listApplications(
  ctx: Context,
  request: InputOf<typeof selectionEndpoints.list>,
): Promise<Page<EnrollmentRecord>> {
  const { actor } = ctx;
  const [listing, more] = [enrollmentListing(ctx, request), narrowing(actor, request)];
  return paginate(
    ctx.db,
    {
      ...listing,
      where: allOf(listing.where, ...more),
      tally: more.length > 0 ? undefined : listing.tally,
      sorts: {
        ...listing.sorts,
        // Cursors hold text, so the score is padded. Those without one come last.
        Score: {
          key: sql`coalesce(to_char(${meanScore(actor)}, 'FM00.000000'), '')`,
          keyType: 'text',
          isDescendingByDefault: true,
        },
        Answer: {
          key: sql`coalesce((select left(fold(lines(entries)), ${sql.lit(SORTED_LENGTH)}) ${fromAnswerTo(actor, request.sortedAnswerKey)}), '')`,
          keyType: 'text',
          isDescendingByDefault: false,
        },
      },
    },
    request,
  );
}

/** Small, because the process answers nobody else while it works on a batch. */
const BATCH_SIZE = 100;

export async function* readApplications(
  ctx: Context,
  request: Omit<InputOf<typeof selectionEndpoints.list>, 'first' | 'after'>,
): AsyncGenerator<EnrollmentRecord[]> {
  for (let after: string | undefined, hasMore = true; hasMore;) {
    const { edges, hasNextPage } = await listApplications(ctx, {
      ...request,
      first: BATCH_SIZE,
      after,
    });
    yield edges.map(({ node }) => node);
    [after, hasMore] = [edges.at(-1)?.cursor, hasNextPage];
  }
}
