import type { Feature } from '#api/platform/feature.ts';
import { route } from '#api/platform/http/route.ts';
import { expiry } from '#api/platform/personal-data/expiry.ts';
import { formEndpoints as endpoints } from '#domain/forms/contract.ts';
import { RETENTION } from '#domain/privacy/retention.ts';
import { editAnswers, followApplications } from './answering.ts';
import { getDraft, saveDraft } from './drafts.ts';
import { personalData } from './personal-data.ts';
import { deleteAnswersOfEnded, findAnswerSheets } from './queries/answers.ts';
import { deleteDraftsOfEnded } from './queries/drafts.ts';

export const forms: Feature = {
  routes: [
    route(endpoints.getByIds, (ctx, { ids }) => findAnswerSheets(ctx, ids)),
    route(endpoints.edit, editAnswers),
    route(endpoints.getDraft, getDraft),
    route(endpoints.saveDraft, saveDraft),
  ],
  sweeps: [
    expiry('answers', RETENTION.applicationFile, deleteAnswersOfEnded),
    expiry('unsent applications', RETENTION.applicationFile, deleteDraftsOfEnded),
  ],
  onChange: followApplications,
  personalData,
};
