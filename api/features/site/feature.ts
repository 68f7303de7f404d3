import type { Feature } from '#api/platform/feature.ts';
import { route } from '#api/platform/http/route.ts';
import { siteEndpoints as endpoints } from '#domain/site/contract.ts';
import { pictureRoutes } from './logo.ts';
import { getSite, updateSite } from './service.ts';

export const site: Feature = {
  routes: [route(endpoints.get, getSite), route(endpoints.update, updateSite), ...pictureRoutes],
};
