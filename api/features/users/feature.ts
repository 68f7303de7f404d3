import type { Feature } from '#api/platform/feature.ts';
import { route } from '#api/platform/http/route.ts';
import { userEndpoints as endpoints } from '#domain/users/contract.ts';
import { personalData } from './personal-data.ts';
import { findUsers, listUsers } from './queries.ts';
import { setLanguage, updateProfile } from './service.ts';

export const users: Feature = {
  routes: [
    route(endpoints.getByIds, (ctx, { ids }) => findUsers(ctx, ids)),
    route(endpoints.list, listUsers),
    route(endpoints.update, updateProfile),
    route(endpoints.setLanguage, setLanguage, { takesTemporaryPassword: true }),
  ],
  personalData,
};
