import { Alert, Link } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import { DAY } from '#domain/platform/time.ts';
import type { Banner_site$key } from '#web/__generated__/Banner_site.graphql.ts';
import { useLanguage } from '#web/platform/i18n/useLanguage.ts';

const fragment = graphql`
  fragment Banner_site on Site {
    hasBanner
    supportEmail
    banner {
      ...translated_text @relay(mask: false)
    }
  }
`;

const SHOWN_AT = 'bannerShownAt';
// Decided once for each load of the page.
const isDue = Date.now() - (Number(localStorage.getItem(SHOWN_AT)) || 0) > DAY;
if (isDue) localStorage.setItem(SHOWN_AT, String(Date.now()));

export function Banner({ site }: { site: Banner_site$key }): ReactNode {
  const { t } = useTranslation();
  const language = useLanguage();
  const { hasBanner, supportEmail: email, banner } = useFragment(fragment, site);
  const [isOpen, setIsOpen] = useState(isDue);
  if (!hasBanner || !isOpen) return null;
  return (
    <Alert
      severity="info"
      role="region"
      aria-label={t('banner.label')}
      closeText={t('banner.dismiss')}
      onClose={() => setIsOpen(false)}
      sx={{
        borderRadius: 0,
        fontSize: { xs: 13, sm: 14 },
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
