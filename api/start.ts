import { explainListenError } from '#common/server/startup-error.ts';
import { unusedConnectionCutter } from '#common/server/unused-connections.ts';
import { credentialOf } from '#domain/service-keys/vocabulary.ts';
import { prepareDemo } from './demo/prepare.ts';
import { FEATURES, ROUTES } from './features.ts';
import { authenticate } from './features/accounts/sessions.ts';
import { authenticateKey } from './features/service-keys/service.ts';
import { type OpenCampus, openCampus, type Surroundings } from './open.ts';
import type { ApiConfig } from './platform/config.ts';
import { lendDatabase } from './platform/db/lending.ts';
import { createServer } from './platform/http/server.ts';
import { repeatingTask } from './platform/jobs/repeating-task.ts';

const AUTHENTICATORS = { accessToken: authenticate, serviceKey: authenticateKey };

export interface RunningApi extends OpenCampus {
  url: string;
  /** Runs the sweeps now and at their intervals. Whoever controls the clock calls `sweep` instead. */
  scheduleSweeps(): void;
  /** Runs every sweep once. */
  sweep(): Promise<void>;
}

export async function startApi(config: ApiConfig, surroundings: Surroundings): Promise<RunningApi> {
  const campus = await openCampus(config, surroundings);
  const { ctx, queue, metrics } = campus;
  const server = createServer(
    {
      base: ctx,
      authenticate: (base, bearer) => AUTHENTICATORS[credentialOf(bearer)](base, bearer),
    },
    ROUTES,
    metrics,
  );
  const sweeps = FEATURES.flatMap((feature) => feature.sweeps ?? []).map((sweep) => ({
    ...sweep,
    task: repeatingTask(
      (stopping) => sweep.run(ctx, stopping),
      (error) => ctx.log.error({ err: error, sweep: sweep.name }, 'sweep failed'),
    ),
  }));

  const stopLending = await lendDatabase(campus.engine, config.dataDir, ctx.log);
  const cutUnused = unusedConnectionCutter(server.server);
  const close = async (): Promise<void> => {
    // Repeated, because a request may be ending, or a connection opening, just now.
    const cutting = setInterval(cutUnused, 50);
    await server.close().finally(() => clearInterval(cutting));
    await Promise.all(sweeps.map(({ task }) => task.stop()));
    await stopLending();
    await campus.close();
  };

  try {
    await prepareDemo(ctx);
    const { host, port } = config;
    const url = await server.listen({ host, port });
    queue.work(ctx, metrics);
    return {
      ...campus,
      url,
      close,
      scheduleSweeps: () => sweeps.forEach(({ task, everyMs }) => task.repeatEvery(everyMs)),
      async sweep() {
        for (const sweep of sweeps) await sweep.run(ctx);
      },
    };
  } catch (error) {
    await close();
    throw explainListenError(error, {
      ...config,
      portSetting: 'API_PORT',
      hostSetting: 'API_HOST',
    });
  }
}
