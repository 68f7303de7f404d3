import { Box, Container, Link, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import { sdgColours, SDGS } from '#domain/sdgs/vocabulary.ts';
import { statementIn } from '#domain/site/funding.ts';
import type { Footer_site$key } from '#web/__generated__/Footer_site.graphql.ts';
import { useLanguage } from '#web/platform/i18n/useLanguage.ts';
import { FOOTER_PAGES } from './navigation.ts';
import { SchemeSwitch } from './SchemeSwitch.tsx';

const fragment = graphql`
  fragment Footer_site on Site {
    name
    isDemo
    supportEmail
    funderEmblem {
      url
    }
    fundingStatement {
      ...translated_text @relay(mask: false)
    }
  }
`;

/** Funders draw their emblems for white paper. */
const EMBLEM = { maxWidth: '100%', objectFit: 'contain', background: '#fff' } as const;

export function Footer({ site }: { site: Footer_site$key }): ReactNode {
  const { t } = useTranslation();
  const { name, isDemo, supportEmail, funderEmblem, fundingStatement } = useFragment(
    fragment,
    site,
  );
  const statement = statementIn(useLanguage(), fundingStatement);
  return (
    <Box component="footer" sx={{ bgcolor: 'background.paper' }}>
      <Stack direction="row" sx={{ height: 4 }}>
        {SDGS.map((sdg) => (
          <div key={sdg} style={{ flex: 1, background: sdgColours(sdg).background }} />
        ))}
      </Stack>
      <Container
        maxWidth="xl"
        sx={{
          display: 'flex',
          flexWrap: 'wrap',
          justifyContent: 'space-between',
          gap: 2,
          py: 4,
          typography: 'body2',
        }}
      >
        <div>
          <Typography sx={{ fontWeight: 800 }}>{name}</Typography>
          {isDemo && (
            <Typography variant="body2" color="textSecondary">
              {t('demo.notice')}{' '}
              <Link component="a" href="/mailbox">
                {t('demo.mailbox')}
              </Link>
            </Typography>
          )}
        </div>
        <SchemeSwitch />
        <Stack
          component="nav"
          aria-label={t('navigation.footer')}
          direction="row"
          sx={{ flexWrap: 'wrap', alignItems: 'center', gap: '12px 24px' }}
        >
          {FOOTER_PAGES.map(({ href, page }) => (
            <Link key={href} href={href} color="textSecondary" underline="hover">
              {t(`pages.${page}`)}
            </Link>
          ))}
          {supportEmail && (
            <Link
              component="a"
              href={`mailto:${encodeURIComponent(supportEmail).replace('%40', '@')}`}
              color="textSecondary"
              underline="hover"
            >
              {supportEmail}
            </Link>
          )}
        </Stack>
        {(funderEmblem || statement) && (
          <Stack
            direction="row"
            sx={{ width: '100%', flexWrap: 'wrap', alignItems: 'center', gap: 2 }}
          >
            {funderEmblem && <img src={funderEmblem.url} alt="" height={48} style={EMBLEM} />}
            <Typography variant="body2" color="textSecondary" sx={{ flex: '1 1 260px' }}>
              {statement}
            </Typography>
          </Stack>
        )}
      </Container>
    </Box>
  );
}
