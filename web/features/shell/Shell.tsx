import { Box, Button } from '@mui/material';
import { type ReactNode, Suspense } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, usePreloadedQuery } from 'react-relay';
import { Outlet, ScrollRestoration } from 'react-router';
import type { ShellQuery } from '#web/__generated__/ShellQuery.graphql.ts';
import type { ScreenProps } from '#web/platform/routing/screen.tsx';
import { scrollKeyOf } from '#web/platform/routing/scroll.ts';
import { useDropServedTags } from '#web/platform/routing/useDropServedTags.ts';
import { useFocusOnNavigation } from '#web/platform/routing/useFocusOnNavigation.ts';
import { useIsPending } from '#web/platform/routing/useIsPending.ts';
import { useRefetchOnFocus } from '#web/platform/session/useRefetchOnFocus.ts';
import { SiteName } from '#web/ui/WindowTitle.tsx';
import { ProofPrompt } from '../accounts/factors/ProofPrompt.tsx';
import { PasswordGate } from '../accounts/PasswordGate.tsx';
import { WithheldRoles } from '../accounts/WithheldRoles.tsx';
import { Banner } from './Banner.tsx';
import './dashboard-pages.ts';
import { BrandColour } from './BrandColour.tsx';
import { Footer } from './Footer.tsx';
import { Header, type HeaderParts } from './Header.tsx';
import { Notices } from './Notices.tsx';
import { PendingBar } from './PendingBar.tsx';

const query = graphql`
  query ShellQuery @preloadable {
    ...Header_query
    viewer {
      ...PasswordGate_user
    }
    site @required(action: THROW) {
      name
      colour
      ...Banner_site
      ...Footer_site
      ...WithheldRoles_site
      ...dashboardPages_site
    }
  }
`;

export function Shell({
  queryRef,
  ViewerControls,
}: ScreenProps<ShellQuery> & HeaderParts): ReactNode {
  const { t } = useTranslation();
  const data = usePreloadedQuery<ShellQuery>(query, queryRef);
  const isPending = useIsPending();
  useFocusOnNavigation('content');
  useDropServedTags();
  const areRolesKnown = useRefetchOnFocus(query, queryRef);

  return (
    <Box sx={{ display: 'flex', flexDirection: 'column', minHeight: '100dvh' }}>
      <Button
        component="a"
        href="#content"
        variant="contained"
        sx={{
          position: 'fixed',
          top: 8,
          left: 8,
          zIndex: 'tooltip',
          '&:not(:focus)': { top: -100 },
        }}
      >
        {t('skipToContent')}
      </Button>
      {isPending && <PendingBar />}
      <BrandColour colour={data.site.colour} />
      <Banner site={data.site} />
      <Header query={data} ViewerControls={ViewerControls} />
      <WithheldRoles site={data.site} />
      <Box component="main" id="content" tabIndex={-1} sx={{ flex: 1, outline: 0 }}>
        <Suspense>
          <PasswordGate user={data.viewer}>
            <SiteName value={data.site.name}>
              <Outlet context={areRolesKnown ? data.site : null} />
            </SiteName>
          </PasswordGate>
        </Suspense>
      </Box>
      <Footer site={data.site} />
      <Notices />
      <ProofPrompt />
      <ScrollRestoration getKey={scrollKeyOf} />
    </Box>
  );
}
