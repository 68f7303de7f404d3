import type { Feature } from '#api/platform/feature.ts';
import { route } from '#api/platform/http/route.ts';
import { serviceKeyEndpoints as endpoints } from '#domain/service-keys/contract.ts';
import { findServiceKeys, listServiceKeys } from './queries.ts';
import { createServiceKey, revokeServiceKey } from './service.ts';

export const serviceKeys: Feature = {
  routes: [
    route(endpoints.getByIds, (ctx, { ids }) => findServiceKeys(ctx, ids)),
    route(endpoints.list, listServiceKeys),
    route(endpoints.create, createServiceKey, { needsFreshProof: true }),
    route(endpoints.revoke, revokeServiceKey),
  ],
};
