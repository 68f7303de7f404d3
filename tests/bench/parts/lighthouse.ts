import { join } from 'node:path';
import { chromium } from '@playwright/test';
import runLighthouse from 'lighthouse';
import { findChromium } from '#tests/e2e/support/chromium.ts';
import { CAMPUS } from '#tests/support/command.ts';
import { freePorts } from '#tests/support/ports.ts';
import { addressFiller } from '#tests/support/public-pages.ts';
import { count, judged, median, ratio, section, table } from '../rig/report.ts';
import { alternating } from '../rig/rounds.ts';

const PAGES = {
  Home: '/',
  Finder: '/activities',
  Activity: '/activities/:id',
  Badge: '/badge/:id',
};
const RUNS = 3;

/**
 * A button works once React has given it its handlers, and has taken the page over. This runs in the
 * page, so it names no inner function: tsx would wrap that in a helper which the page lacks.
 */
function markWorkingButtons() {
  const timer = setInterval(() => {
    const areLive = ['header button', 'main h1'].every((selector) =>
      Object.keys(document.querySelector(selector) ?? {}).some((key) =>
        key.startsWith('__reactProps'),
      ),
    );
    if (!areLive || document.querySelector('[data-prerendered], #prerendered')) return;
    performance.mark('buttons work');
    clearInterval(timer);
  }, 20);
}

/** In a browser of its own, so that nothing is cached or compiled already. */
async function audit(address) {
  const [port] = await freePorts(1);
  const context = await chromium.launchPersistentContext('', {
    executablePath: findChromium(),
    args: [`--remote-debugging-port=${port}`],
    viewport: null,
  });
  try {
    await context.addInitScript(markWorkingButtons);
    const { lhr } = await runLighthouse(address, {
      port,
      onlyCategories: ['performance'],
      throttlingMethod: 'devtools',
    });
    const { audits, runtimeError, categories } = lhr;
    const working = audits['user-timings'].details?.items.find(
      ({ name }) => name === 'buttons work',
    );
    if (runtimeError || !working)
      throw new Error(
        `Lighthouse failed on ${address}: ${runtimeError?.message ?? 'no button ever worked'}`,
      );
    const loaded = audits['resource-summary'].details.items.find(
      ({ resourceType }) => resourceType === 'total',
    );
    return {
      working: working.startTime,
      score: Math.round(categories.performance.score * 100),
      lcp: audits['largest-contentful-paint'].numericValue,
      cls: audits['cumulative-layout-shift'].numericValue,
      requests: loaded.requestCount,
      bytes: loaded.transferSize,
    };
  } finally {
    await context.close();
  }
}

const seconds = (time) => `${(time / 1_000).toFixed(2)} s`;
const mediansOf = (results) =>
  Object.fromEntries(
    Object.keys(results[0]).map((key) => [key, median(results.map((result) => result[key]))]),
  );

export async function lighthouse(rig) {
  const demos = [];
  for (const [place, command] of [rig.releaseCommand(), CAMPUS].entries()) {
    const { url } = await rig.start([command, 'serve', '--demo'], {
      DATA_DIR: join(rig.scratch, `audited-${place}`),
    });
    const fill = await addressFiller(url);
    demos.push((path) => url + fill(path));
  }
  const rows = [];
  for (const [name, path] of Object.entries(PAGES)) {
    // The first request starts the server's drawing thread.
    for (const addressOf of demos) await (await fetch(addressOf(path))).text();
    const [release, now] = (
      await alternating(demos, rig.sized(RUNS), (addressOf) => audit(addressOf(path)))
    ).map(mediansOf);
    rows.push([
      name,
      seconds(release.working),
      seconds(now.working),
      ratio(now.working, release.working, 0.6),
      judged(seconds(now.lcp), now.lcp <= 1_800),
      judged(now.cls.toFixed(3), now.cls <= 0.05),
      now.score,
      now.requests,
      `${count(now.bytes / 1_000)} kB`,
    ]);
  }
  return section(
    'The first tap',
    `How long after a visitor's first request to the demo its buttons work, under Lighthouse's applied throttling: slow 4G, and a CPU slowed four times. Each figure is the median of ${rig.sized(RUNS)} alternating runs, each in a new browser. The targets are 0.6 × the release, an LCP of 1.8 s and a CLS of 0.05.`,
    table(
      ['Page', 'Release', 'Now', 'Ratio', 'LCP', 'CLS', 'Score', 'Requests', 'Transferred'],
      rows,
    ),
  );
}
