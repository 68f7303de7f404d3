import type { Feature } from '#api/platform/feature.ts';
import { route } from '#api/platform/http/route.ts';
import { securityEndpoints as endpoints } from '#domain/security/contract.ts';
import { securityTxt } from './security-txt.ts';
import { findSettings, updateSettings } from './service.ts';

export const security: Feature = {
  routes: [
    securityTxt,
    route(endpoints.get, findSettings),
    route(endpoints.update, updateSettings, { needsFreshProof: true }),
  ],
};
