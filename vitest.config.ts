import { defineConfig } from 'vitest/config';
import { LongestFirst } from './tests/support/longest-first.ts';

const onDatabase = ['tests/api/**/*.test.ts', 'tests/graphql/**/*.test.ts'];

export default defineConfig({
  // Otherwise graphql is loaded twice, and coded errors silently become internal ones.
  resolve: { alias: { graphql: 'graphql/index.js' } },
  test: {
    // Each file opens its own database, so sharing loaded modules between files is safe.
    isolate: false,
    maxWorkers: 2,
    sequence: { sequencer: LongestFirst },
    // These only catch a hang: speed is the benchmarks' business.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      {
        extends: true,
        test: { name: 'unit', include: ['{api,bff,cli,common,domain,scripts,web}/**/*.test.ts'] },
      },
      {
        extends: true,
        test: {
          name: 'embedded',
          include: [...onDatabase, 'tests/cli/**/*.test.ts'],
          // Each makes thousands of calls, and PostgreSQL answers those in half the time.
          exclude: [
            'tests/api/permissions/**',
            'tests/api/places*.test.ts',
            'tests/graphql/demo-walk.test.ts',
          ],
          globalSetup: 'tests/support/setup-embedded.ts',
        },
      },
      {
        extends: true,
        test: {
          name: 'services',
          include: [...onDatabase, 'tests/services/**/*.test.ts'],
          globalSetup: 'tests/support/setup-postgres.ts',
        },
      },
    ],
  },
});
