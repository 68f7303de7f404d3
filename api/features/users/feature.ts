import type { Feature } from '#api/platform/feature.ts';
import { route } from '#api/platform/http/route.ts';
import { userEndpoints as endpoints } from '#domain/users/contract.ts';
import { findUsers } from './queries.ts';
import { setLanguage } from './service.ts';

export const users: Feature = {
  routes: [
    route(endpoints.getByIds, (ctx, { ids }) => findUsers(ctx, ids)),
    route(endpoints.setLanguage, setLanguage),
  ],
};
