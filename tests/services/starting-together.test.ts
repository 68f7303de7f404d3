import { rmSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { openCampus } from '#api/open.ts';
import { apiConfig } from '#cli/configs.ts';
import { createLog } from '#cli/log.ts';
import { readSettings } from '#cli/settings.ts';
import { systemClock } from '#domain/platform/time.ts';
import { createDatabase, startPostgres } from '#tests/support/postgres.ts';
import { temporaryDirectory } from '#tests/support/temporary.ts';

test('five that start together on an empty database all start, with the same keys', async () => {
  const [postgres, DATA_DIR] = [await startPostgres(), temporaryDirectory()];
  onTestFinished(() => {
    postgres.remove();
    rmSync(DATA_DIR, { recursive: true });
  });
  const DATABASE_URL = await createDatabase(postgres.url, 'campus');
  const config = apiConfig(readSettings({ DATABASE_URL, DATA_DIR }), {});
  const surroundings = { clock: systemClock, log: createLog('error') };

  const started = await Promise.all([1, 2, 3, 4, 5].map(() => openCampus(config, surroundings)));
  onTestFinished(() => Promise.all(started.map((each) => each.close())));
  expect(new Set(started.map(({ ctx }) => ctx.signer.sign('test', 'text'))).size).toBe(1);
  expect(await started[0].ctx.db.selectFrom('signingKeys').selectAll().execute()).toHaveLength(1);
});
