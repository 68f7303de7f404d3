import { defineConfig } from '@playwright/test';
import { findChromium } from './support/chromium.ts';

/** Each goes through many pages or forms, makes many rows, starts a site or waits for real time, so `test:services` runs them. */
const SLOW = [
  'addresses',
  'attendance',
  'communities',
  'community-life',
  'dead-ends',
  'editor',
  'every-form',
  'finder',
  'firefox',
  'first-load',
  'integrations',
  'long-lists',
  'prerendering',
  'reporting',
  'results',
  'routing',
  'selection',
  'sign-in',
  'stopped-newsletter',
  'sweep',
  'times-and-records',
  'timing',
  'typed',
].map((name) => `**/${name}.spec.ts`);

export default defineConfig({
  globalSetup: './support/demo-server.ts',
  outputDir: '../../test-results',
  reporter: 'list',
  workers: 2,
  // These only catch a hang: speed is the benchmarks' business.
  timeout: 240_000,
  expect: { timeout: 20_000 },
  projects: [
    { name: 'quick', testIgnore: SLOW },
    { name: 'slow', testMatch: SLOW },
  ],
  use: {
    baseURL: process.env.CAMPUS_URL,
    actionTimeout: 20_000,
    launchOptions: { executablePath: findChromium() },
    screenshot: 'only-on-failure',
  },
});
