import { builder } from '#bff/platform/schema/builder.ts';
import { batchLoader } from '#bff/platform/schema/entity.ts';
import { listRelation, relation } from '#bff/platform/schema/fields.ts';
import { valueType } from '#bff/platform/schema/output-types.ts';
import { reviewEndpoints as endpoints, scoreSchema } from '#domain/reviews/contract.ts';
import { Activity } from '../activities/refs.ts';
import { Enrollment } from '../enrollments/refs.ts';
import { User } from '../users/refs.ts';
import { Assessment, Committee } from './refs.ts';

listRelation(Committee, 'reviewers', {
  to: User,
  by: ({ reviewerIds }) => reviewerIds,
  description: 'Its members.',
});
relation({ ref: valueType(scoreSchema) }, 'reviewer', {
  to: User,
  by: ({ reviewerId }) => reviewerId,
  description: 'Who gave it.',
});

builder.objectField(Activity.ref, 'committee', (t) =>
  t.field({
    type: Committee.ref,
    nullable: true,
    description: 'Its committee, for its organisers and reviewers.',
    resolve: ({ id }, _, ctx) => batchLoader(ctx, endpoints.getCommittees).load(id),
  }),
);

builder.objectField(Enrollment.ref, 'assessment', (t) =>
  t.field({
    type: Assessment.ref,
    nullable: true,
    description:
      'Its scores. Null when it has none, for its applicant, and for a reviewer who has not given theirs.',
    resolve: ({ id }, _, ctx) => batchLoader(ctx, endpoints.getAssessments).load(id),
  }),
);
