import PgBoss from 'pg-boss';
import type { Logger } from 'pino';
import type { Database } from './database.ts';
import { queryOnce } from './transactions.ts';

export interface JobStore {
  boss: PgBoss;
  /** Makes a call to pg-boss part of the open transaction. */
  inTransaction: PgBoss.Db;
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
  boss.on('error', (error) => log.error({ err: error }, 'job queue failed'));
  await boss.start();

  if (engine.kind === 'embedded') {
    // No other process can be running them, so they were cut off by a crash.
    await queryOnce(connect(), `update pgboss.job set state = 'retry' where state = 'active'`);
  }
  return {
    boss,
    inTransaction: { executeSql: (text, parameters) => queryOnce(connect(), text, parameters) },
  };
}
