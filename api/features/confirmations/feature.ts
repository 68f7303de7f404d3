import type { Feature } from '#api/platform/feature.ts';
import { bulkRoute } from '#api/platform/http/bulk-route.ts';
import { route } from '#api/platform/http/route.ts';
import { confirmationEndpoints as endpoints } from '#domain/confirmations/contract.ts';
import { HOUR } from '#domain/platform/time.ts';
import { settle } from './decisions.ts';
import { personalData } from './personal-data.ts';
import { followApplication, followReopened, remindOfficers } from './requests.ts';

export const confirmations: Feature = {
  routes: [
    route(endpoints.confirm, (ctx, input) => settle(ctx, 'Confirmed', input)),
    route(endpoints.refuse, (ctx, input) => settle(ctx, 'Refused', input)),
    route(endpoints.waive, (ctx, input) => settle(ctx, 'Waived', input)),
    bulkRoute(endpoints.confirmMany, (ctx, row) => settle(ctx, 'Confirmed', row)),
    bulkRoute(endpoints.refuseMany, (ctx, row) => settle(ctx, 'Refused', row)),
    bulkRoute(endpoints.waiveMany, (ctx, row) => settle(ctx, 'Waived', row)),
  ],
  sweeps: [{ name: 'remind home universities', everyMs: HOUR, run: remindOfficers }],
  onChange: followApplication,
  onChanges: followReopened,
  personalData,
};
