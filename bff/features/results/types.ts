import { builder } from '#bff/platform/schema/builder.ts';
import { listQuery } from '#bff/platform/schema/connections.ts';
import { batchLoader } from '#bff/platform/schema/entity.ts';
import { viewerCanFields } from '#bff/platform/schema/fields.ts';
import { valueType } from '#bff/platform/schema/output-types.ts';
import { creditTotalsSchema, resultEndpoints as endpoints } from '#domain/results/contract.ts';
import { Activity } from '../activities/refs.ts';
import { Enrollment } from '../enrollments/refs.ts';
import { Result, ResultSheet } from './refs.ts';

const CreditTotals = valueType(creditTotalsSchema);

builder.objectField(Activity.ref, 'resultSheet', (t) =>
  t.field({
    type: ResultSheet.ref,
    nullable: true,
    description: 'Its scale, and how far its results are. For its organisers.',
    resolve: ({ id }, _, ctx) => batchLoader(ctx, endpoints.getSheets).load(id),
  }),
);

builder.objectField(Enrollment.ref, 'result', (t) =>
  t.field({
    type: Result.ref,
    nullable: true,
    description: 'How they did. Until it is released, null for all but the organisers.',
    resolve: ({ id }, _, ctx) => batchLoader(ctx, endpoints.getByIds).load(id),
  }),
);

viewerCanFields(Enrollment, {
  recordResult: 'write its draft result now',
  correctResult: 'correct its released result',
  recogniseCredits: 'record the credits recognised at home now',
});

listQuery('results', { of: Enrollment, endpoint: endpoints.list });

builder.queryField('creditTotals', (t) =>
  t.field({
    type: CreditTotals,
    nullable: true,
    description: endpoints.getTotals.summary,
    authScopes: { signedIn: true },
    resolve: (_, __, ctx) => ctx.api(endpoints.getTotals, {}),
  }),
);
