import type { Feature } from '#api/platform/feature.ts';
import { route } from '#api/platform/http/route.ts';
import { newsletterEndpoints as endpoints } from '#domain/newsletters/contract.ts';
import { draftEndpoints } from '#domain/newsletters/drafts.ts';
import { findDrafts, listDrafts } from './drafts/queries.ts';
import { deleteDraft, saveDraft } from './drafts/service.ts';
import { personalData } from './personal-data.ts';
import { countAudience, findNewsletters, listNewsletters } from './queries.ts';
import { newsletterMail, pacing, sendNewsletter, stopNewsletter, testMail } from './sending.ts';

export const newsletters: Feature = {
  routes: [
    route(endpoints.getByIds, (ctx, { ids }) => findNewsletters(ctx, ids)),
    route(endpoints.list, listNewsletters),
    route(endpoints.countAudience, countAudience),
    route(endpoints.send, sendNewsletter),
    route(endpoints.stop, stopNewsletter),
    route(draftEndpoints.getByIds, (ctx, { ids }) => findDrafts(ctx, ids)),
    route(draftEndpoints.list, listDrafts),
    route(draftEndpoints.save, saveDraft),
    route(draftEndpoints.delete, deleteDraft),
  ],
  jobs: [newsletterMail, testMail],
  sweeps: [pacing],
  personalData,
};
