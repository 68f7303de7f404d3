import { builder } from '#bff/platform/schema/builder.ts';
import { listQuery } from '#bff/platform/schema/connections.ts';
import { batchLoader } from '#bff/platform/schema/entity.ts';
import { relation } from '#bff/platform/schema/fields.ts';
import { valueType } from '#bff/platform/schema/output-types.ts';
import {
  applicationEventSchema,
  fillPlanSchema,
  rankedSchema,
  taskSchema,
  selectionEndpoints as endpoints,
} from '#domain/selection/contract.ts';
import { Activity } from '../activities/refs.ts';
import { Enrollment } from '../enrollments/refs.ts';
import { User } from '../users/refs.ts';

const Task = valueType(taskSchema);
const FillPlan = valueType(fillPlanSchema);
const ApplicationEvent = valueType(applicationEventSchema);

relation({ ref: valueType(rankedSchema) }, 'enrollment', {
  to: Enrollment,
  by: ({ enrollmentId }) => enrollmentId,
  description: 'The application.',
});
relation({ ref: ApplicationEvent }, 'actor', {
  to: User,
  by: ({ actorId }) => actorId,
  description: 'Who did it. Null for the system.',
});

builder.objectField(Activity.ref, 'nextTask', (t) =>
  t.field({
    type: Task,
    nullable: true,
    description: 'What its organisers have to do next, or are waiting for. For them alone.',
    resolve: async ({ id }, _, ctx) => (await batchLoader(ctx, endpoints.getTasks).load(id))?.task,
  }),
);

listQuery('applications', { of: Enrollment, endpoint: endpoints.list });

builder.queryFields((t) => ({
  fillPlan: t.field({
    type: FillPlan,
    nullable: true,
    description: `${endpoints.previewFill.summary} ${endpoints.previewFill.output.description}`,
    authScopes: { signedIn: true },
    args: { activityId: t.arg.id({ required: true, description: 'The activity.' }) },
    resolve: (_, args, ctx) => ctx.api(endpoints.previewFill, args),
  }),
  applicationHistory: t.field({
    type: [ApplicationEvent],
    nullable: true,
    description: endpoints.getHistory.summary,
    authScopes: { signedIn: true },
    args: { enrollmentId: t.arg.id({ required: true, description: 'The application.' }) },
    resolve: (_, args, ctx) => ctx.api(endpoints.getHistory, args),
  }),
}));
