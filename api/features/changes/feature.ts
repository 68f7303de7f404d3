import type { Feature } from '#api/platform/feature.ts';
import { route } from '#api/platform/http/route.ts';
import { changeEndpoints } from '#domain/changes/contract.ts';
import { listChanges } from './service.ts';
import { settleChanges } from './settling.ts';

export const changes: Feature = {
  routes: [route(changeEndpoints.list, listChanges)],
  sweeps: [{ name: 'number changes', everyMs: 10_000, run: settleChanges }],
};
