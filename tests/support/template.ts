import { pino } from 'pino';
import { openCampus } from '#api/open.ts';
import { apiConfig } from '#cli/configs.ts';
import { readSettings } from '#cli/settings.ts';
import { systemClock } from '#domain/platform/time.ts';

/** Migrates a database once, for every test file to copy. */
export async function makeTemplate(settings) {
  const campus = await openCampus(apiConfig(readSettings(settings), {}), {
    clock: systemClock,
    log: pino({ level: 'warn' }),
  });
  await campus.close();
}
