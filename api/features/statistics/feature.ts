import type { Feature } from '#api/platform/feature.ts';
import { route } from '#api/platform/http/route.ts';
import { statisticsEndpoints as endpoints } from '#domain/statistics/contract.ts';
import { findCharts } from './service.ts';

export const statistics: Feature = { routes: [route(endpoints.get, findCharts)] };
