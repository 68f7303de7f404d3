/* oxlint-disable relay/must-colocate-fragment-spreads -- the route imports the account menu. */
import { Box, Button, Container, Link, Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import { useLocation } from 'react-router';
import type { Header_query$key } from '#web/__generated__/Header_query.graphql.ts';
import { loginAddress } from '#web/platform/routing/zones.ts';
import { LanguageButton } from './LanguageButton.tsx';
import { Logo } from './Logo.tsx';
import { PUBLIC_PAGES, useCurrentHref } from './navigation.ts';
import { SearchBox } from './SearchBox.tsx';
import type { ViewerControls as Controls } from './ViewerControls.tsx';

const fragment = graphql`
  fragment Header_query on Query {
    site @required(action: THROW) {
      name
      logo {
        url
      }
    }
    viewer {
      ...AccountMenu_user
    }
  }
`;

/** Coming back to one of these after signing in would make no sense. */
const SIGN_IN_STEPS = /^\/(login|confirm-account|reset-password|redirect)\b/;

export interface HeaderParts {
  ViewerControls?: typeof Controls;
}

export function Header({
  query,
  ViewerControls,
}: { query: Header_query$key } & HeaderParts): ReactNode {
  const { t } = useTranslation();
  const { site, viewer } = useFragment(fragment, query);
  const location = useLocation();
  const current = useCurrentHref(PUBLIC_PAGES);

  return (
    <Box
      component="header"
      sx={{ bgcolor: 'background.paper', borderBottom: 1, borderColor: 'divider' }}
    >
      <Container
        maxWidth="xl"
        sx={{
          display: 'flex',
          flexWrap: 'wrap',
          alignItems: 'center',
          columnGap: { xs: 0.5, md: 2 },
          rowGap: 0.5,
          py: 1.25,
        }}
      >
        <Link
          href="/"
          underline="none"
          color="textPrimary"
          sx={{
            display: 'flex',
            alignItems: 'center',
            flexWrap: site.logo ? 'wrap' : 'nowrap',
            columnGap: 1,
            flex: { xs: '1 1 0', md: 'none' },
            fontWeight: 800,
            fontSize: { sm: 18 },
            lineHeight: 1.1,
          }}
        >
          <Logo url={site.logo?.url} />
          {site.name}
        </Link>
        <Stack
          direction="row"
          sx={{
            flex: { xs: '1 1 100%', md: 1 },
            order: { xs: 1, md: 0 },
            justifyContent: 'space-between',
            alignItems: 'center',
          }}
        >
          <Stack component="nav" aria-label={t('navigation.main')} direction="row">
            {PUBLIC_PAGES.map(({ href, page }) => (
              <Button
                key={href}
                href={href}
                color={href === current ? 'primary' : 'inherit'}
                aria-current={href === current && 'page'}
                sx={{ px: { xs: 0.5, sm: 1.5 }, minWidth: 0, fontSize: { xs: 13, sm: 14 } }}
              >
                {t(`pages.${page}`)}
              </Button>
            ))}
          </Stack>
          <SearchBox />
        </Stack>
        <Stack direction="row" spacing={0.5} sx={{ alignItems: 'center' }}>
          <LanguageButton isSignedIn={!!viewer} />
          {viewer ? (
            ViewerControls && <ViewerControls user={viewer} />
          ) : (
            <Button
              variant="contained"
              href={SIGN_IN_STEPS.test(location.pathname) ? '/login' : loginAddress(location)}
            >
              {t('signIn')}
            </Button>
          )}
        </Stack>
      </Container>
    </Box>
  );
}
