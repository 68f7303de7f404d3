import { builder } from '#bff/platform/schema/builder.ts';
import { batchLoader } from '#bff/platform/schema/entity.ts';
import { valueQuery } from '#bff/platform/schema/values.ts';
import { PARTICIPANT_STATES } from '#domain/enrollments/vocabulary.ts';
import {
  feedbackEndpoints as endpoints,
  feedbackSummarySchema,
} from '#domain/feedback/contract.ts';
import { Enrollment } from '../enrollments/refs.ts';

valueQuery('feedbackSummary', { of: feedbackSummarySchema, endpoint: endpoints.getSummary });

for (const [name, key, description] of [
  ['viewerCanGiveFeedback', 'isOpen', 'Whether it is the caller’s own, and awaits their feedback.'],
  [
    'viewerHasGivenFeedback',
    'isAnswered',
    'Whether it is the caller’s own, and has their feedback.',
  ],
] as const) {
  builder.objectField(Enrollment.ref, name, (t) =>
    t.boolean({
      nullable: true,
      description,
      resolve: async ({ id, state }, _, ctx) =>
        PARTICIPANT_STATES.includes(state) &&
        ((await batchLoader(ctx, endpoints.getRequests).load(id))?.[key] ?? false),
    }),
  );
}
