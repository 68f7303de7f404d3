import { systemClock } from '#domain/platform/time.ts';
import { apiConfig } from '../configs.ts';
import { prepare } from '../process.ts';

export async function migrate(): Promise<void> {
  const { settings, log } = prepare();
  const { openCampus } = await import('#api/open.ts');
  const campus = await openCampus(apiConfig(settings, {}), { clock: systemClock, log });
  await campus.close();
  console.log('The database is up to date.');
}
