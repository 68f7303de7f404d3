import assertionQuery from '#web/__generated__/AssertionPageQuery$parameters.ts';
import bulkQuery from '#web/__generated__/BulkIssuePageQuery$parameters.ts';
import issuedQuery from '#web/__generated__/IssuedBadgesPageQuery$parameters.ts';
import issuerQuery from '#web/__generated__/IssuerPageQuery$parameters.ts';
import walletQuery from '#web/__generated__/WalletPageQuery$parameters.ts';
import { byId, screen } from '#web/platform/routing/screen.tsx';
import { listVariables } from '#web/platform/routing/search.ts';
import type { FeatureRoutes } from '#web/platform/routing/zones.ts';
import { storedTokens } from '#web/platform/session/tokens.ts';
import type { AssertionExtras } from './AssertionPage.tsx';
import { issuedSearch, walletSearch } from './search.ts';

export const assertionRoutes: FeatureRoutes = {
  public: {
    'badge/:id': screen({
      query: assertionQuery,
      isPrerendered: true,
      variables: byId,
      namespaces: ['assertions', 'badges'],
      page: async () => (await import('./AssertionPage.tsx')).AssertionPage,
      extras: async (): Promise<AssertionExtras> =>
        storedTokens() ? import('./OwnersPanels.tsx') : {},
    }),
    verify: screen({
      namespaces: ['assertions'],
      page: async () => (await import('./VerifyPage.tsx')).VerifyPage,
    }),
  },
  dashboard: {
    assertions: screen({
      query: issuedQuery,
      search: issuedSearch,
      variables: (search) => listVariables({ ...search, scope: 'Managed' as const }),
      namespaces: ['assertions', 'badges'],
      page: async () => (await import('./IssuedBadgesPage.tsx')).IssuedBadgesPage,
    }),
    'activities/:id/issue': screen({
      query: bulkQuery,
      variables: byId,
      namespaces: ['assertions'],
      page: async () => (await import('./BulkIssuePage.tsx')).BulkIssuePage,
    }),
    issuer: screen({
      query: issuerQuery,
      namespaces: ['assertions'],
      page: async () => (await import('./IssuerPage.tsx')).IssuerPage,
    }),
  },
  personal: {
    digitalWallet: screen({
      query: walletQuery,
      search: walletSearch,
      variables: listVariables,
      namespaces: ['assertions', 'badges', 'results'],
      page: async () => (await import('./WalletPage.tsx')).WalletPage,
    }),
  },
};
