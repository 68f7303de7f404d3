import type { Feature } from '#api/platform/feature.ts';
import { route } from '#api/platform/http/route.ts';
import { securityEndpoints as endpoints } from '#domain/security/contract.ts';
import { findSettings, updateSettings } from './service.ts';

export const security: Feature = {
  routes: [
    route(endpoints.get, findSettings),
    route(endpoints.update, updateSettings, { needsFreshProof: true }),
  ],
};
