import type { Feature } from '#api/platform/feature.ts';
import { route } from '#api/platform/http/route.ts';
import { resultEndpoints as endpoints } from '#domain/results/contract.ts';
import { saveDrafts, setScale } from './drafts.ts';
import { personalData } from './personal-data.ts';
import { findResults, getCreditTotals, listResults } from './queries/read.ts';
import { findSheets } from './queries/sheets.ts';
import { followAbsences, followEdition } from './reactions.ts';
import { correctResult, releaseResults } from './release.ts';

export const results: Feature = {
  routes: [
    route(endpoints.getByIds, (ctx, { ids }) => findResults(ctx, ids)),
    route(endpoints.getSheets, (ctx, { ids }) => findSheets(ctx, ids)),
    route(endpoints.list, listResults),
    route(endpoints.getTotals, getCreditTotals),
    route(endpoints.setScale, setScale),
    route(endpoints.save, saveDrafts),
    route(endpoints.release, releaseResults),
    route(endpoints.correct, correctResult),
  ],
  onChange: followEdition,
  onChanges: followAbsences,
  personalData,
};
