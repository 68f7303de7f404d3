import type { Feature } from '#api/platform/feature.ts';
import { route } from '#api/platform/http/route.ts';
import { newsletterEndpoints as endpoints } from '#domain/newsletters/contract.ts';
import { personalData } from './personal-data.ts';
import { countAudience, findNewsletters, listNewsletters } from './queries.ts';
import { newsletterMail, pacing, sendNewsletter, testMail } from './sending.ts';

export const newsletters: Feature = {
  routes: [
    route(endpoints.getByIds, (ctx, { ids }) => findNewsletters(ctx, ids)),
    route(endpoints.list, listNewsletters),
    route(endpoints.countAudience, countAudience),
    route(endpoints.send, sendNewsletter),
  ],
  jobs: [newsletterMail, testMail],
  sweeps: [pacing],
  personalData,
};
