import type { Feature } from '#api/platform/feature.ts';
import { route } from '#api/platform/http/route.ts';
import { expiry } from '#api/platform/personal-data/expiry.ts';
import { RETENTION } from '#domain/privacy/retention.ts';
import { reviewEndpoints as endpoints } from '#domain/reviews/contract.ts';
import { setCommittee } from './committee.ts';
import { personalData } from './personal-data.ts';
import { findCommittees } from './queries/committees.ts';
import { deleteScoresOfEnded, findAssessments } from './queries/scores.ts';
import { followChange, followRevisions } from './reactions.ts';
import { saveScore } from './scoring.ts';

export const reviews: Feature = {
  routes: [
    route(endpoints.getCommittees, (ctx, { ids }) => findCommittees(ctx, ids)),
    route(endpoints.setCommittee, setCommittee),
    route(endpoints.getAssessments, (ctx, { ids }) => findAssessments(ctx, ids)),
    route(endpoints.score, saveScore),
  ],
  sweeps: [expiry('scores', RETENTION.applicationFile, deleteScoresOfEnded)],
  onChange: followChange,
  onChanges: followRevisions,
  personalData,
};
