import { builder } from '#bff/platform/schema/builder.ts';
import { listQuery } from '#bff/platform/schema/connections.ts';
import { exposeSchema } from '#bff/platform/schema/contract-types.ts';
import { batchLoader, lookupQuery } from '#bff/platform/schema/entity.ts';
import { relation } from '#bff/platform/schema/fields.ts';
import {
  assertionEndpoints,
  type Verification,
  verificationSchema,
} from '#domain/assertions/contract.ts';
import { Activity } from '../activities/refs.ts';
import { Assertion } from './refs.ts';

const VerificationRef = builder.objectRef<Verification>('Verification');
VerificationRef.implement({ description: verificationSchema.description });
// Its id is the assertion's, which would make a client's cache merge the two.
exposeSchema(VerificationRef, verificationSchema, { includes: (name) => name !== 'id' });

builder.objectField(Assertion.ref, 'verification', (t) =>
  t.field({
    type: VerificationRef,
    nullable: true,
    description: 'Checks the signed credential now.',
    extensions: { cost: 500 },
    resolve: ({ id }, _, ctx) => batchLoader(ctx, assertionEndpoints.verifyByIds).load(id),
  }),
);

relation(Assertion, 'activity', {
  to: Activity,
  by: (assertion) => assertion.activityId,
  description: 'The activity in which it was earned.',
});

lookupQuery('assertion', Assertion);
listQuery('assertions', { of: Assertion, endpoint: assertionEndpoints.list });
