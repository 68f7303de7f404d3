import type { Feature } from '#api/platform/feature.ts';
import { route } from '#api/platform/http/route.ts';
import { workerOf } from '#api/platform/workers/caller.ts';
import { bulkIssueEndpoints } from '#domain/assertions/bulk-issue.ts';
import { assertionEndpoints as endpoints } from '#domain/assertions/contract.ts';
import { issuerEndpoints } from '#domain/assertions/issuer.ts';
import { BADGE_FILE_ROUTES } from './badge-files.ts';
import { getBulkIssue, issueEntry, startBulkIssue } from './bulk-issue.ts';
import { ensureSigningKey } from './credentials/issuer.ts';
import { replaceDisowned } from './disowning.ts';
import { DOCUMENT_ROUTES } from './documents.ts';
import { alignBadge, followResults } from './follow-results.ts';
import { issueAssertion } from './issue.ts';
import { confirmAddress, findIssuer, rotateKey } from './issuer-settings.ts';
import { keptBadgeExpiry, personalData } from './personal-data.ts';
import { getPassport, listAssertions, listAssertionsOnProfiles } from './queries/list.ts';
import { findAssertions } from './queries/read.ts';
import { reissueAssertion, revokeAssertion } from './revocation.ts';
import { setOnProfile, testRecipient } from './sharing.ts';
import { verifyAssertions } from './verification.ts';

export const assertions: Feature = {
  routes: [
    route(endpoints.getByIds, (ctx, { ids }) => findAssertions(ctx, ids)),
    route(endpoints.verifyByIds, (ctx, { ids }, { ip }) =>
      verifyAssertions(ctx, workerOf(ctx, ip), ids),
    ),
    route(endpoints.list, listAssertions),
    route(endpoints.listOnProfiles, listAssertionsOnProfiles),
    route(endpoints.getPassport, getPassport),
    route(endpoints.issue, issueAssertion),
    route(endpoints.revoke, revokeAssertion),
    route(endpoints.reissue, reissueAssertion),
    route(endpoints.setOnProfile, setOnProfile),
    route(endpoints.testRecipient, testRecipient),
    route(bulkIssueEndpoints.get, getBulkIssue),
    route(bulkIssueEndpoints.start, startBulkIssue),
    route(issuerEndpoints.get, findIssuer),
    route(issuerEndpoints.confirmAddress, confirmAddress),
    route(issuerEndpoints.rotateKey, rotateKey, { needsFreshProof: true }),
    ...DOCUMENT_ROUTES,
    ...BADGE_FILE_ROUTES,
  ],
  sweeps: [keptBadgeExpiry],
  jobs: [issueEntry, alignBadge, replaceDisowned],
  secrets: [{ table: 'signingKeys', column: 'secretKey' }],
  onChanges: followResults,
  onStart: ensureSigningKey,
  personalData,
};
