import type { Context, Job } from '../context.ts';
import type { JobStore } from '../db/job-store.ts';
import { requestIds } from '../request-id.ts';
import { FinalFailure, NotYet } from './outcomes.ts';

/** A job expires only when its process has died, however long a mail server takes to answer. */
const KEEP_ALIVE_MS = 60_000;

/** Runs a job that has been fetched, and stores what became of it. */
export async function attempt(
  ctx: Context,
  { boss, keepAlive, putBack, abandon }: JobStore,
  job: Job<never>,
  { id, data }: { id: string; data: never },
): Promise<'completed' | 'failed' | 'postponed'> {
  const key = { name: job.name, id };
  const warn = (error: unknown, message: string): void =>
    ctx.log.warn({ err: error, job: job.name, reqId: id }, message);
  const timer = setInterval(
    () => void keepAlive(key).catch((error: unknown) => warn(error, 'job may expire')),
    KEEP_ALIVE_MS,
  );
  try {
    await requestIds.run(id, () => job.run(ctx, data));
    await boss.complete(job.name, id);
    return 'completed';
  } catch (error) {
    if (error instanceof NotYet) {
      await putBack(key);
      return 'postponed';
    }
    warn(error, 'job failed');
    if (error instanceof FinalFailure) await abandon(key, error.message);
    else await boss.fail(job.name, id, { message: String(error) });
    return 'failed';
  } finally {
    clearInterval(timer);
  }
}
