import { Counter, Gauge, Histogram, Registry } from 'prom-client';
import { DURATION_BUCKETS } from '#common/server/durations.ts';
import { LAST_BACKUP, readInstallationValue } from './db/installation.ts';
import { countUnfinishedJobs, findOldestJobs } from './db/job-failures.ts';
import type { Db } from './db/tables.ts';

export interface ApiMetrics {
  registry: Registry;
  requests: Histogram<'method' | 'route' | 'status'>;
  jobRuns: Counter<'kind' | 'outcome'>;
}

export function createMetrics(db: Db): ApiMetrics {
  const registry = new Registry();
  registry.registerMetric(
    new Gauge({
      name: 'campus_jobs',
      help: 'Unfinished jobs of the whole installation.',
      labelNames: ['kind', 'state'],
      registers: [],
      async collect() {
        // The other metrics matter most when the database is down.
        const counts = await countUnfinishedJobs(db).catch(() => []);
        this.reset();
        for (const { count, ...labels } of counts) this.set(labels, count);
      },
    }),
  );
  registry.registerMetric(
    new Gauge({
      name: 'campus_oldest_job_age_seconds',
      help: 'How long ago the oldest job that is still to be done was queued.',
      labelNames: ['kind'],
      registers: [],
      async collect() {
        const oldest = await findOldestJobs(db).catch(() => []);
        this.reset();
        for (const { kind, seconds } of oldest) this.set({ kind }, seconds);
      },
    }),
  );
  registry.registerMetric(
    new Gauge({
      name: 'campus_last_backup_timestamp_seconds',
      help: 'When campus backup last wrote a whole backup. 0 if it never has.',
      registers: [],
      async collect() {
        const at = await readInstallationValue(db, LAST_BACKUP).catch(() => undefined);
        if (at) this.set(Date.parse(at) / 1000);
      },
    }),
  );
  return {
    registry,
    requests: new Histogram({
      name: 'campus_api_request_duration_seconds',
      help: 'How long the API took to answer.',
      labelNames: ['method', 'route', 'status'],
      buckets: DURATION_BUCKETS,
      registers: [registry],
    }),
    jobRuns: new Counter({
      name: 'campus_job_runs_total',
      help: 'Attempts at jobs in this process.',
      labelNames: ['kind', 'outcome'],
      registers: [registry],
    }),
  };
}
