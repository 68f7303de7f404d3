import type { Logger } from 'pino';
import type { Context, Job } from '../context.ts';
import type { Database } from '../db/database.ts';
import { openJobStore } from '../db/job-store.ts';
import type { ApiMetrics } from '../metrics.ts';
import { attempt } from './attempt.ts';
import { type RepeatingTask, repeatingTask } from './repeating-task.ts';

/** With backoff from 5 seconds, the last of these retries comes after several days. */
const QUEUE_OPTIONS = { retryLimit: 16, retryDelay: 5, retryBackoff: true, expireInSeconds: 300 };
/** Our own commits wake a worker at once; polling finds retries and other processes' jobs. */
const POLL_MS = 5_000;

export interface JobQueue {
  enqueue: Context['enqueue'];
  /** Starts a worker for each kind of job, so that a long queue of one kind delays no other. */
  work(ctx: Context, metrics: ApiMetrics): void;
  /** Resolves when no job is due. */
  drain(): Promise<void>;
  close(): Promise<void>;
}

export async function openJobQueue(
  database: Database,
  jobs: readonly Job<never>[],
  log: Logger,
): Promise<JobQueue> {
  const store = await openJobStore(database, log);
  const { boss, inTransaction } = store;
  for (const { name } of jobs) await boss.createQueue(name, { name, ...QUEUE_OPTIONS });
  const workers = new Map<string, RepeatingTask>();
  let finished = 0;

  return {
    async enqueue(kind, entries) {
      const { name } = kind;
      // pg-boss drops a job for an unknown queue without a word.
      if (!jobs.some((job) => job.name === name))
        throw new Error(`No feature lists the job ${name}`);
      if (entries.length === 0) return;
      await boss.insert(
        entries.map((data) => ({ name, data, priority: kind.priorityOf?.(data) })),
        { db: inTransaction },
      );
      database.afterCommit(() => void workers.get(name)?.run());
    },
    work(ctx, { jobRuns }) {
      async function workThrough(job: Job<never>, stopping: AbortSignal): Promise<void> {
        while (!stopping.aborted) {
          // One at a time: a batch would share one expiry, and keep an urgent job waiting.
          const [entry] = await boss.fetch<never>(job.name);
          const outcome = entry && (await attempt(ctx, store, job, entry));
          if (!outcome || outcome === 'postponed') return;
          jobRuns.inc({ kind: job.name, outcome });
          finished += 1;
        }
      }

      for (const job of jobs) {
        const worker = repeatingTask(
          (stopping) => workThrough(job, stopping),
          (error) => log.error({ err: error, job: job.name }, 'job worker failed'),
        );
        workers.set(job.name, worker);
        worker.repeatEvery(POLL_MS);
      }
    },
    async drain() {
      // A job may queue jobs of another kind.
      for (let before = -1; before !== finished;) {
        before = finished;
        await Promise.all([...workers.values()].map((worker) => worker.run()));
      }
    },
    async close() {
      await Promise.all([...workers.values()].map((worker) => worker.stop()));
      await boss.stop({ graceful: false });
    },
  };
}
