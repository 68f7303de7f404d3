import type { Feature } from '#api/platform/feature.ts';
import { route } from '#api/platform/http/route.ts';
import { MINUTE } from '#domain/platform/time.ts';
import { quotaEndpoints as endpoints } from '#domain/quotas/contract.ts';
import { releaseDueQuotas, releaseQuotas, setQuotas } from './service.ts';

export const quotas: Feature = {
  routes: [route(endpoints.set, setQuotas), route(endpoints.release, releaseQuotas)],
  sweeps: [{ name: 'release quotas', everyMs: 5 * MINUTE, run: releaseDueQuotas }],
};
