import type { Feature } from '#api/platform/feature.ts';
import { route } from '#api/platform/http/route.ts';
import { institutionEndpoints as endpoints } from '#domain/institutions/contract.ts';
import { findInstitutions, listInstitutions } from './queries.ts';
import { createInstitution, deleteInstitution, updateInstitution } from './service.ts';

export const institutions: Feature = {
  routes: [
    route(endpoints.getByIds, (ctx, { ids }) => findInstitutions(ctx, ids)),
    route(endpoints.list, listInstitutions),
    route(endpoints.create, createInstitution),
    route(endpoints.update, updateInstitution),
    route(endpoints.delete, deleteInstitution),
  ],
};
