import { DEAD_LINK_PAGE } from '#common/dead-link.ts';
import type { SitePage } from '#domain/pages/contract.ts';
import query from '#web/__generated__/TextPageQuery$parameters.ts';
import { type Screen, screen } from '#web/platform/routing/screen.tsx';
import type { FeatureRoutes } from '#web/platform/routing/zones.ts';

const textScreen = (name: SitePage['name']): Screen =>
  screen({
    query,
    isPrerendered: true,
    variables: () => ({ name }),
    namespaces: ['content'],
    page: async () => (await import('./TextPage.tsx')).TextPage,
  });

export const pageRoutes: FeatureRoutes = {
  public: {
    privacy_policy: textScreen('PrivacyPolicy'),
    terms: textScreen('Terms'),
    support: textScreen('Support'),
    guide: textScreen('Guide'),
    [DEAD_LINK_PAGE]: screen({
      namespaces: ['content'],
      page: async () => (await import('./DeadLinkPage.tsx')).DeadLinkPage,
    }),
  },
};
