import type { Feature } from '#api/platform/feature.ts';
import { route } from '#api/platform/http/route.ts';
import {
  savedSearchEndpoints as searches,
  saveEndpoints as endpoints,
} from '#domain/saves/contract.ts';
import { deadlineAlerts, searchAlerts, searchCheck } from './alerts.ts';
import { personalData } from './personal-data.ts';
import { findSavedIds, listSaved } from './queries/activities.ts';
import { findSavedSearches } from './queries/searches.ts';
import { deleteSearch, saveSearch, setSaved } from './service.ts';

export const saves: Feature = {
  routes: [
    route(endpoints.getByIds, (ctx, { ids }) => findSavedIds(ctx, ids)),
    route(endpoints.list, listSaved),
    route(endpoints.set, setSaved),
    route(searches.getByIds, (ctx, { ids }) => findSavedSearches(ctx, ids)),
    route(searches.list, (ctx) => findSavedSearches(ctx)),
    route(searches.create, saveSearch),
    route(searches.delete, deleteSearch),
  ],
  jobs: [searchCheck],
  sweeps: [deadlineAlerts, searchAlerts],
  personalData,
};
