import type { Context } from '#api/platform/context.ts';
import { after, type Instant, MINUTE } from '#domain/platform/time.ts';
import { type Chart, chartSchema } from '#domain/statistics/contract.ts';
import { type ChartRow, chartScopeOf, countChartRows } from './queries.ts';

/** Charts of this many applications are slow to count, and a few more would not show in them. */
const LARGE = 5_000;
const KEPT_MS = 5 * MINUTE;

type Kept = Map<string, { rows: ChartRow[]; until: Instant }>;
const keptByDatabase = new WeakMap<Context['db'], Kept>();

/** This month and the eleven before it, in UTC. */
function lastMonths(now: Date): string[] {
  return Array.from({ length: 12 }, (_, index) =>
    new Date(Date.UTC(now.getUTCFullYear(), now.getUTCMonth() - 11 + index))
      .toISOString()
      .slice(0, 7),
  );
}

async function rowsSince(ctx: Context, since: string): Promise<ChartRow[]> {
  const [now, key] = [ctx.clock.now(), since + chartScopeOf(ctx)];
  const kept: Kept = keptByDatabase.get(ctx.db) ?? new Map();
  keptByDatabase.set(ctx.db, kept);
  for (const [each, { until }] of kept) if (until <= now) kept.delete(each);
  const known = kept.get(key);
  if (known) return known.rows;

  const rows = await countChartRows(ctx, since);
  const applications = rows
    .filter(({ name }) => name === 'ApplicationsByMonth')
    .reduce((sum, { count }) => sum + count, 0);
  if (applications >= LARGE) kept.set(key, { rows, until: after(now, KEPT_MS) });
  return rows;
}

export async function findCharts(ctx: Context): Promise<Chart[]> {
  const months = lastMonths(new Date(ctx.clock.now()));
  const rows = await rowsSince(ctx, `${months[0]}-01T00:00:00Z`);
  return chartSchema.shape.name.options.map((name) => {
    const own = rows.filter((row) => row.name === name);
    const monthly = months.map(
      (label) => own.find((row) => row.label === label) ?? { label, count: 0 },
    );
    return { name, rows: name.endsWith('ByMonth') ? monthly : own };
  });
}
