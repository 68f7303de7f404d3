import { StartupError } from '#common/server/startup-error.ts';
import { apiConfig } from '../configs.ts';
import { prepare } from '../process.ts';
import { checkDatabase } from './database.ts';
import { fail, type Patient, reasonOf } from './finding.ts';
import { checkClock, checkDisk, checkNode } from './machine.ts';
import { checkMail, checkScanner, checkStore } from './services.ts';
import { checkSite } from './site.ts';

/** The clock comes after the servers that it is compared with. */
const CHECKS = {
  database: checkDatabase,
  store: checkStore,
  mail: checkMail,
  scanner: checkScanner,
  site: checkSite,
  disk: checkDisk,
  clock: checkClock,
  node: checkNode,
};

/** Reaches only the servers that the settings name. One failure does not stop the other checks. */
export async function doctor(): Promise<void> {
  const { settings, log } = prepare(process.stderr);
  const patient: Patient = { config: apiConfig(settings, {}), log, clocks: new Map() };
  for (const [name, check] of Object.entries(CHECKS)) {
    const findings = await check(patient).catch((error: unknown) => [
      fail(
        error instanceof StartupError
          ? error.message
          : `It could not be checked (${reasonOf(error)}).`,
      ),
    ]);
    for (const { level, text } of findings)
      console.log(`${level.padEnd(5)}${name.padEnd(9)}${text}`);
    if (findings.some(({ level }) => level === 'FAIL')) process.exitCode = 1;
  }
}
