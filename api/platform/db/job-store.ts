import PgBoss from 'pg-boss';
import type { Logger } from 'pino';
import { isStorageFull } from '../storage/room.ts';
import type { Database } from './database.ts';
import { queryOnce } from './transactions.ts';

export interface JobStore {
  boss: PgBoss;
  /** Makes a call to pg-boss part of the open transaction. */
  inTransaction: PgBoss.Db;
  /** Restarts an active job's expiry. */
  keepAlive: (job: JobKey) => Promise<void>;
  /** Undoes the fetch of an active job. */
  putBack: (job: JobKey) => Promise<void>;
  /** Fails an active job, with no retry. */
  abandon: (job: JobKey, message: string) => Promise<void>;
}

export interface JobKey {
  name: string;
  id: string;
}

/** pg-boss shares our pool: on the embedded engine, its writes would otherwise join strangers' transactions. */
export async function openJobStore({ engine, connect }: Database, log: Logger): Promise<JobStore> {
  const boss = new PgBoss({
    schedule: false,
    maintenanceIntervalSeconds: 30,
    // Until then, an Admin can see them and send them again.
    archiveFailedAfterSeconds: 30 * 24 * 60 * 60,
    db: {
      async executeSql(text, parameters) {
        const connection = await engine.connect({ patiently: true });
        try {
          return await connection.query(text, parameters);
        } catch (error) {
          // Its scripts begin their own transactions, which a failure leaves open.
          await connection.query('rollback').catch(() => {});
          throw error;
        } finally {
          connection.release();
        }
      },
    },
  });
  boss.on(
    'error',
    (error) => isStorageFull(error) || log.error({ err: error }, 'job queue failed'),
  );
  await boss.start();
  // pg-boss has no index for the order in which it fetches, so it would sort a whole queue for each job.
  await queryOnce(
    connect(),
    `create index if not exists job_order on pgboss.job (name, priority desc, created_on, id) where state < 'active'`,
  );

  if (engine.kind === 'embedded') {
    // No other process can be running them, so they were cut off by a crash.
    await queryOnce(connect(), `update pgboss.job set state = 'retry' where state = 'active'`);
  }

  // pg-boss 10 has no call for these three.
  async function updateActive(
    { name, id }: JobKey,
    changes: string,
    ...values: string[]
  ): Promise<void> {
    await queryOnce(
      engine.connect({ patiently: true }),
      `update pgboss.job set ${changes} where name = $1 and id = $2 and state = 'active'`,
      [name, id, ...values],
    );
  }
  return {
    boss,
    keepAlive: (job) => updateActive(job, 'started_on = now()'),
    putBack: (job) => updateActive(job, `state = 'created', started_on = null`),
    abandon: (job, message) =>
      updateActive(
        job,
        `state = 'failed', completed_on = now(), output = jsonb_build_object('message', $3::text)`,
        message,
      ),
    inTransaction: { executeSql: (text, parameters) => queryOnce(connect(), text, parameters) },
  };
}
