import { defineConfig } from '@playwright/test';
import { LIMITS } from '#domain/platform/limits.ts';
import usual from '../playwright.config.ts';

/** The site as we recommend running it: on the LTS of Node.js, with a master key, behind nginx. */
export default defineConfig({
  ...usual,
  globalSetup: './site.ts',
  outputDir: '../../../test-results',
  use: { ...usual.use, ignoreHTTPSErrors: true },
  projects: [
    {
      name: 'journey',
      testDir: '..',
      testMatch: 'journey.spec.ts',
      grep: /by mouse/,
      metadata: { uploadBytes: LIMITS.fileBytes },
    },
    // These change keys and settings that the journey relies on.
    { name: 'operating', testMatch: 'operating.ts', dependencies: ['journey'] },
  ],
});
