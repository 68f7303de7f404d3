import { Alert, Link } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import type { Banner_site$key } from '#web/__generated__/Banner_site.graphql.ts';
import { useLanguage } from '#web/platform/i18n/useLanguage.ts';
import { useInBrowser } from '#web/platform/useInBrowser.ts';
import { BANNER_ID, claimBanner } from './banner-rule.ts';

const fragment = graphql`
  fragment Banner_site on Site {
    hasBanner
    supportEmail
    banner {
      ...translated_text @relay(mask: false)
    }
  }
`;

// Decided once for each load of the page. A prerendered page has it, and hides it unless it is due.
const isDue = import.meta.env.SSR || claimBanner();

export function Banner({ site }: { site: Banner_site$key }): ReactNode {
  const { t } = useTranslation();
  const language = useLanguage();
  const { hasBanner, supportEmail: email, banner } = useFragment(fragment, site);
  const [isDismissed, setIsDismissed] = useState(false);
  const isShown = useInBrowser(() => isDue, true);
  if (!hasBanner || !isShown || isDismissed) return null;
  return (
    <Alert
      id={BANNER_ID}
      severity="info"
      role="region"
      aria-label={t('banner.label')}
      closeText={t('banner.dismiss')}
      onClose={() => setIsDismissed(true)}
      sx={{
        borderRadius: 0,
        fontSize: 13,
        '& .MuiAlert-icon': { display: { xs: 'none', sm: 'flex' } },
      }}
    >
      {banner[language] || (
        <>
          {t('banner.building')} {email && t('banner.feedback', { email })}{' '}
          <Link href="/support" color="inherit">
            {t('banner.support')}
          </Link>
        </>
      )}
    </Alert>
  );
}
