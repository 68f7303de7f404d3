import type { Feature } from '#api/platform/feature.ts';
import { route } from '#api/platform/http/route.ts';
import { assertionEndpoints as endpoints } from '#domain/assertions/contract.ts';
import { ensureSigningKey } from './credentials/issuer.ts';
import { DOCUMENT_ROUTES } from './documents.ts';
import { issueAssertion } from './issue.ts';
import { findAssertions, listAssertions } from './queries/read.ts';
import { verifyAssertions } from './verification.ts';

export const assertions: Feature = {
  routes: [
    route(endpoints.getByIds, (ctx, { ids }) => findAssertions(ctx, ids)),
    route(endpoints.verifyByIds, verifyAssertions),
    route(endpoints.list, listAssertions),
    route(endpoints.issue, issueAssertion),
    ...DOCUMENT_ROUTES,
  ],
  onStart: ensureSigningKey,
};
