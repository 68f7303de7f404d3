import { builder } from '#bff/platform/schema/builder.ts';
import { listField, listQuery } from '#bff/platform/schema/connections.ts';
import { batchLoader, lookupQuery } from '#bff/platform/schema/entity.ts';
import { relation, viewerCanFields } from '#bff/platform/schema/fields.ts';
import { exposeSchema, valueType } from '#bff/platform/schema/output-types.ts';
import { bulkIssueEndpoints } from '#domain/assertions/bulk-issue.ts';
import {
  assertionEndpoints,
  passportSchema,
  type Verification,
  verificationSchema,
} from '#domain/assertions/contract.ts';
import { issuerEndpoints } from '#domain/assertions/issuer.ts';
import { Activity } from '../activities/refs.ts';
import { Enrollment } from '../enrollments/refs.ts';
import { User } from '../users/refs.ts';
import { Assertion, BulkIssue, Issuer } from './refs.ts';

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

relation(Enrollment, 'assertion', {
  to: Assertion,
  by: (enrollment) => enrollment.assertionId,
  description: 'The live assertion that it led to.',
});
relation(Assertion, 'activity', {
  to: Activity,
  by: (assertion) => assertion.activityId,
  description: 'The activity in which it was earned.',
});
relation(Assertion, 'holder', {
  to: User,
  by: (assertion) => assertion.holderId,
  description: 'Who holds it. For those who may list or revoke it, and null once they are erased.',
});
relation(Assertion, 'enrollment', {
  to: Enrollment,
  by: (assertion) => assertion.enrollmentId,
  description:
    'The enrollment that led to it, for those who may see that. A key needs ReadEnrollments.',
});
relation(Assertion, 'replacement', {
  to: Assertion,
  by: (assertion) => assertion.replacementId,
  description: 'The corrected one in its place. For its holder and those who may revoke it.',
});

viewerCanFields(Assertion, {
  revoke: 'revoke it now',
  reissue: 'replace it with a corrected one now',
  share: 'show it on their profile, as its holder',
});

lookupQuery('assertion', Assertion);
listQuery('assertions', { of: Assertion, endpoint: assertionEndpoints.list });
listField(User, 'shownAssertions', { of: Assertion, endpoint: assertionEndpoints.listOnProfiles });

const Passport = valueType(passportSchema);
const signedIn = { nullable: true, authScopes: { signedIn: true } } as const;

builder.queryFields((t) => ({
  passport: t.field({
    ...signedIn,
    type: Passport,
    description: assertionEndpoints.getPassport.summary,
    resolve: (_root, _args, ctx) => ctx.api(assertionEndpoints.getPassport, {}),
  }),
  bulkIssue: t.field({
    ...signedIn,
    type: BulkIssue.ref,
    description: bulkIssueEndpoints.get.summary,
    args: { activityId: t.arg.id({ required: true, description: 'The activity.' }) },
    resolve: (_, { activityId }, ctx) => ctx.api(bulkIssueEndpoints.get, { activityId }),
  }),
  issuer: t.field({
    ...signedIn,
    type: Issuer.ref,
    description: issuerEndpoints.get.summary,
    resolve: (_root, _args, ctx) => ctx.api(issuerEndpoints.get, {}),
  }),
}));
