import type { Feature } from '#api/platform/feature.ts';
import { route } from '#api/platform/http/route.ts';
import { auditEndpoints as endpoints } from '#domain/audit/contract.ts';
import { personalData } from './personal-data.ts';
import { findAuditEntries, listAuditEntries } from './queries.ts';

export const audit: Feature = {
  routes: [
    route(endpoints.getByIds, (ctx, { ids }) => findAuditEntries(ctx, ids)),
    route(endpoints.list, listAuditEntries),
  ],
  personalData,
};
