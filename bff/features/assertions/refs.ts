import { defineEntity } from '#bff/platform/schema/entity.ts';
import { valueType } from '#bff/platform/schema/output-types.ts';
import { bulkIssueSchema } from '#domain/assertions/bulk-issue.ts';
import { assertionEndpoints } from '#domain/assertions/contract.ts';
import { issuerSchema } from '#domain/assertions/issuer.ts';

export const Assertion = defineEntity('Assertion', assertionEndpoints.getByIds, {
  privateFields: {
    holderEmail: 'list',
    studentNumber: 'viewStudentNumber',
    revocationReason: 'viewInternals',
  },
});

export const BulkIssue = { ref: valueType(bulkIssueSchema) };
export const Issuer = { ref: valueType(issuerSchema) };
