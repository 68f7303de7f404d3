import { Counter, Gauge, Histogram, Registry } from 'prom-client';
import { DURATION_BUCKETS } from '#common/server/durations.ts';
import { countUnfinishedJobs } from './db/job-failures.ts';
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
