import type { Logger } from 'pino';
import { DEMO_PASSWORD, demoAddressOf } from '#api/demo/accounts.ts';
import type { ApiConfig } from '#api/platform/config.ts';
import type { RunningApi } from '#api/start.ts';
import { SITE_ROLES } from '#domain/access/roles.ts';
import { systemClock } from '#domain/platform/time.ts';
import { apiConfig, bffConfig, type Mode } from '../configs.ts';
import { serveMetrics } from '../metrics.ts';
import { prepare, refuseBusyPort, runUntilStopped } from '../process.ts';

// The two halves are imported on demand, so that a process holds only the one that it runs.

async function runApi(config: ApiConfig, log: Logger): Promise<RunningApi> {
  await refuseBusyPort({ ...config, portSetting: 'API_PORT', hostSetting: 'API_HOST' });
  if (!config.isDemo && !config.smtpUrl)
    log.warn('SMTP_URL is not set, so mail waits in its queue');
  const { startApi } = await import('#api/start.ts');
  const api = await startApi(config, { clock: systemClock, log });
  const { hasUsers } = await import('#api/features/users/queries.ts');
  if (!(await hasUsers(api.ctx)))
    log.warn('There are no accounts yet. Make the first with: campus admin create --email ADDRESS');
  api.scheduleSweeps();
  return api;
}

function welcome({ publicUrl, isDemo }: ApiConfig): string {
  const demo = [
    `Demo accounts, all with the password ${DEMO_PASSWORD}:`,
    ...SITE_ROLES.map((role) => `  ${demoAddressOf(role)}`),
    `Mail is caught at ${publicUrl}/mailbox`,
  ];
  return [`\nAlliance Campus is running at ${publicUrl}\n`, ...(isDemo ? demo : [])].join('\n');
}

export async function serve(mode: Mode): Promise<void> {
  const { settings, log } = prepare();
  const config = { api: apiConfig(settings, mode), bff: bffConfig(settings, mode) };
  await refuseBusyPort({ ...config.bff, portSetting: 'PORT', hostSetting: 'HOST' });

  await runUntilStopped(async (keep) => {
    const [api, { startBff }] = await Promise.all([
      runApi(config.api, log).then(keep),
      import('#bff/start.ts'),
    ]);
    const bff = keep(await startBff(config.bff, log));
    keep(await serveMetrics(settings, [api.metrics.registry, bff.metrics]));
    console.log(welcome(config.api));
  });
}

export async function serveApi(mode: Mode): Promise<void> {
  const { settings, log } = prepare();
  await runUntilStopped(async (keep) => {
    const api = keep(await runApi(apiConfig(settings, mode), log));
    keep(await serveMetrics(settings, [api.metrics.registry]));
    console.log(`The API is running at ${api.url}`);
  });
}

export async function serveBff(): Promise<void> {
  const { settings, log } = prepare();
  const config = bffConfig(settings, {});
  await runUntilStopped(async (keep) => {
    const { startBff } = await import('#bff/start.ts');
    const bff = keep(await startBff(config, log));
    keep(await serveMetrics(settings, [bff.metrics]));
    console.log(`The BFF is running on port ${bff.port}, over the API at ${config.apiUrl}`);
  });
}
