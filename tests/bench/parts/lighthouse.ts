import { join } from 'node:path';
import { chromium } from '@playwright/test';
import runLighthouse from 'lighthouse';
import { findChromium } from '#tests/e2e/support/chromium.ts';
import { CAMPUS } from '#tests/support/command.ts';
import { freePorts } from '#tests/support/ports.ts';
import { addressFiller } from '#tests/support/public-pages.ts';
import { count, judged, median, section, table } from '../rig/report.ts';

const PAGES = {
  Home: '/',
  Finder: '/activities',
  Activity: '/activities/:id',
  Badge: '/badge/:id',
};
const RUNS = 3;

/** In a browser of its own, so that nothing is cached or compiled already. */
async function audit(address) {
  const [port] = await freePorts(1);
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: [`--remote-debugging-port=${port}`],
  });
  try {
    const { lhr } = await runLighthouse(address, { port, onlyCategories: ['performance'] });
    const { score } = lhr.categories.performance;
    if (lhr.runtimeError || score === null)
      throw new Error(`Lighthouse failed on ${address}: ${lhr.runtimeError?.message}`);
    const loaded = (kind) =>
      lhr.audits['resource-summary'].details.items.find(
        ({ resourceType }) => resourceType === kind,
      );
    return {
      score: Math.round(score * 100),
      lcp: lhr.audits['largest-contentful-paint'].numericValue,
      cls: lhr.audits['cumulative-layout-shift'].numericValue,
      blocking: lhr.audits['total-blocking-time'].numericValue,
      interactive: lhr.audits.interactive.numericValue,
      requests: loaded('total').requestCount,
      bytes: loaded('total').transferSize,
      cpuIndex: lhr.environment.benchmarkIndex,
    };
  } finally {
    await browser.close();
  }
}

/** Lighthouse's own mobile profile, on the first visit to each page of the demo at `url`. */
export async function auditDemo(url, runs) {
  const fill = await addressFiller(url);
  const [rows, cpuIndexes] = [[], []];
  for (const [name, path] of Object.entries(PAGES)) {
    const results = [];
    while (results.length < runs) results.push(await audit(url + fill(path)));
    const { score, lcp, cls, blocking, interactive, requests, bytes, cpuIndex } =
      Object.fromEntries(
        Object.keys(results[0]).map((key) => [key, median(results.map((result) => result[key]))]),
      );
    cpuIndexes.push(cpuIndex);
    rows.push([
      name,
      judged(String(score), score >= 90),
      judged(`${(lcp / 1_000).toFixed(2)} s`, lcp <= 2_500),
      judged(cls.toFixed(3), cls <= 0.05),
      `${count(blocking)} ms`,
      `${(interactive / 1_000).toFixed(1)} s`,
      requests,
      `${count(bytes / 1_000)} kB`,
    ]);
  }
  return section(
    'Lighthouse',
    `A visitor's first load of the demo, with Lighthouse's mobile defaults: simulated slow 4G and a CPU slowed four times. Each figure is the median of ${runs}, each in a new browser. Lighthouse rated the CPU at ${count(median(cpuIndexes))}. The targets are a score of 90, an LCP of 2.5 s and a CLS of 0.05.`,
    table(
      [
        'Page',
        'Performance',
        'LCP',
        'CLS',
        'Blocking time',
        'Interactive',
        'Requests',
        'Transferred',
      ],
      rows,
    ),
  );
}

export async function lighthouse(rig) {
  const demo = await rig.start([CAMPUS, 'serve', '--demo'], {
    DATA_DIR: join(rig.scratch, 'audited-demo'),
  });
  return auditDemo(demo.url, rig.sized(RUNS));
}
