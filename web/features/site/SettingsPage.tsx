import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, usePreloadedQuery } from 'react-relay';
import type { SettingsPageQuery } from '#web/__generated__/SettingsPageQuery.graphql.ts';
import type { ScreenProps } from '#web/platform/routing/screen.tsx';
import { DashboardPage } from '#web/ui/DashboardPage.tsx';
import { MailFailures } from '../notifications/MailFailures.tsx';
import { MailPreferences } from '../notifications/MailPreferences.tsx';
import { BrandingForm } from './BrandingForm.tsx';

const query = graphql`
  query SettingsPageQuery @preloadable {
    ...MailFailures_query
    ...MailPreferences_query
    site @required(action: THROW) {
      viewerCanSetUp
      ...BrandingForm_site
    }
  }
`;

export function SettingsPage({ queryRef }: ScreenProps<SettingsPageQuery>): ReactNode {
  const { t } = useTranslation();
  const data = usePreloadedQuery<SettingsPageQuery>(query, queryRef);
  return (
    <DashboardPage
      title={t('pages.settings')}
      actions={<Button href="/profile">{t('pages.profile')}</Button>}
    >
      <MailFailures query={data} />
      {data.site.viewerCanSetUp && <BrandingForm site={data.site} />}
      <MailPreferences query={data} />
    </DashboardPage>
  );
}
