import { builder } from '#bff/platform/schema/builder.ts';
import { batchLoader } from '#bff/platform/schema/entity.ts';
import { valueType } from '#bff/platform/schema/output-types.ts';
import {
  answerSchema,
  applicationDraftSchema,
  formEndpoints as endpoints,
} from '#domain/forms/contract.ts';
import { Enrollment } from '../enrollments/refs.ts';

const Answer = valueType(answerSchema);
const ApplicationDraft = valueType(applicationDraftSchema);

builder.objectField(Enrollment.ref, 'answers', (t) =>
  t.field({
    type: [Answer],
    nullable: true,
    description: 'The answers that the caller may read, in the order of the form.',
    resolve: async ({ id }, _, ctx) =>
      (await batchLoader(ctx, endpoints.getByIds).load(id))?.answers ?? [],
  }),
);

builder.queryField('applicationDraft', (t) =>
  t.field({
    type: ApplicationDraft,
    nullable: true,
    description: endpoints.getDraft.summary,
    authScopes: { signedIn: true },
    args: { activityId: t.arg.id({ required: true, description: 'The activity.' }) },
    resolve: (_, args, ctx) => ctx.api(endpoints.getDraft, args),
  }),
);
