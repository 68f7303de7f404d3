import assertionQuery from '#web/__generated__/AssertionPageQuery$parameters.ts';
import walletQuery from '#web/__generated__/WalletPageQuery$parameters.ts';
import { byId, screen } from '#web/platform/routing/screen.tsx';
import { listVariables } from '#web/platform/routing/search.ts';
import type { FeatureRoutes } from '#web/platform/routing/zones.ts';
import { walletSearch } from './search.ts';

export const assertionRoutes: FeatureRoutes = {
  public: {
    'badge/:id': screen({
      query: assertionQuery,
      variables: byId,
      namespaces: ['assertions'],
      page: async () => (await import('./AssertionPage.tsx')).AssertionPage,
    }),
  },
  personal: {
    digitalWallet: screen({
      query: walletQuery,
      search: walletSearch,
      variables: listVariables,
      namespaces: ['assertions'],
      page: async () => (await import('./WalletPage.tsx')).WalletPage,
    }),
  },
};
