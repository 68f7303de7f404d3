import { commandMutation } from '#bff/platform/schema/mutations.ts';
import { valueType } from '#bff/platform/schema/output-types.ts';
import { bulkIssueEndpoints } from '#domain/assertions/bulk-issue.ts';
import {
  assertionEndpoints as endpoints,
  recipientTestSchema,
} from '#domain/assertions/contract.ts';
import { issuerEndpoints } from '#domain/assertions/issuer.ts';
import { Assertion, BulkIssue, Issuer } from './refs.ts';

const returns = { assertion: Assertion };

commandMutation('assertionIssue', { endpoint: endpoints.issue, returns });
commandMutation('assertionRevoke', { endpoint: endpoints.revoke, returns });
commandMutation('assertionReissue', { endpoint: endpoints.reissue, returns });
commandMutation('assertionSetOnProfile', { endpoint: endpoints.setOnProfile, returns });
commandMutation('assertionTestRecipient', {
  endpoint: endpoints.testRecipient,
  returns: { recipientTest: { ref: valueType(recipientTestSchema) } },
});

commandMutation('bulkIssueStart', {
  endpoint: bulkIssueEndpoints.start,
  returns: { bulkIssue: BulkIssue },
});

commandMutation('issuerConfirmAddress', {
  endpoint: issuerEndpoints.confirmAddress,
  returns: { issuer: Issuer },
});
commandMutation('issuerRotateKey', {
  endpoint: issuerEndpoints.rotateKey,
  returns: { issuer: Issuer },
});
