import { StartupError } from '#common/server/startup-error.ts';
import { hasUsers } from '../features/users/queries.ts';
import type { Context } from '../platform/context.ts';
import { keepInstallationValue, readInstallationValue } from '../platform/db/installation.ts';
import { lockByName } from '../platform/db/upkeep.ts';

const DEMO_MARK = 'demo seeded at';

/** Seeds the demo once, and keeps demo accounts, whose password is public, apart from real data. */
export function prepareDemo(ctx: Context): Promise<void> {
  const { db, config, clock, log } = ctx;
  const elsewhere = 'Set another DATA_DIR or DATABASE_URL';
  return ctx.transaction(async () => {
    await lockByName(db, 'demo');
    const holdsDemo = (await readInstallationValue(db, DEMO_MARK)) !== undefined;
    if (holdsDemo === config.isDemo) return;
    if (holdsDemo)
      throw new StartupError(`This database holds the demo. ${elsewhere}, or pass --demo.`);
    if (await hasUsers(ctx))
      throw new StartupError(`This database holds real data. ${elsewhere} for the demo.`);

    log.info('creating the demo alliance');
    const { seedDemo } = await import('./seed.ts');
    await seedDemo(ctx);
    await keepInstallationValue(db, DEMO_MARK, clock.now());
  });
}
