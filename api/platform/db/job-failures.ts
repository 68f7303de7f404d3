import { sql } from 'kysely';
import type { Instant } from '#domain/platform/time.ts';
import type { Db } from './tables.ts';

export interface JobFailure {
  kind: string;
  error: string;
  count: number;
  since: Instant;
  isAbandoned: boolean;
}

interface JobCount {
  kind: string;
  state: string;
  count: number;
}

const SHOWN_REASONS = 50;

export async function listJobFailures(db: Db): Promise<JobFailure[]> {
  const { rows } = await sql<JobFailure>`
    select name as kind, left(coalesce(output ->> 'message', ''), 300) as error,
      state = 'failed' as is_abandoned, count(*) as count, min(created_on) as since
    from pgboss.job where state in ('retry', 'failed')
    group by 1, 2, 3 order by 4 desc, 5 limit ${SHOWN_REASONS}`.execute(db);
  return rows;
}

/** Makes failed jobs due now, with a full set of retries ahead of them. */
export async function retryFailedJobs(db: Db, kind?: string): Promise<void> {
  await sql`
    update pgboss.job
    set state = 'retry', retry_count = 0, completed_on = null,
      start_after = now() - interval '1 second', keep_until = now() + interval '14 days'
    where state in ('retry', 'failed') and name = coalesce(${kind ?? null}, name)`.execute(db);
}

/** For each kind, how long the job that has been unfinished for longest has been so. */
export async function findOldestJobs(db: Db): Promise<{ kind: string; seconds: number }[]> {
  const { rows } = await sql<{ kind: string; seconds: number }>`
    select name as kind, extract(epoch from now() - min(created_on))::float8 as seconds
    from pgboss.job where state < 'completed' group by 1`.execute(db);
  return rows;
}

export async function countUnfinishedJobs(db: Db): Promise<JobCount[]> {
  const { rows } = await sql<JobCount>`
    select name as kind, state::text, count(*) as count
    from pgboss.job where state not in ('completed', 'cancelled') group by 1, 2`.execute(db);
  return rows;
}
