import type { Feature } from '#api/platform/feature.ts';
import { route } from '#api/platform/http/route.ts';
import { changeEndpoints } from '#domain/changes/contract.ts';
import { listChanges } from './service.ts';

export const changes: Feature = { routes: [route(changeEndpoints.list, listChanges)] };
