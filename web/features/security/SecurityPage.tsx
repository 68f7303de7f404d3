import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, usePreloadedQuery } from 'react-relay';
import type { SecurityPageQuery } from '#web/__generated__/SecurityPageQuery.graphql.ts';
import type { ScreenProps } from '#web/platform/routing/screen.tsx';
import { DashboardPage } from '#web/ui/DashboardPage.tsx';
import { NotAllowed } from '#web/ui/NotFound.tsx';
import { Recommendations } from '../setup/Recommendations.tsx';
import { SecurityForm } from './SecurityForm.tsx';

const query = graphql`
  query SecurityPageQuery @preloadable {
    securitySettings {
      ...SecurityForm_settings
    }
    setup {
      recommendations {
        ...Recommendations_recommendations
      }
    }
  }
`;

export function SecurityPage({ queryRef }: ScreenProps<SecurityPageQuery>): ReactNode {
  const { t } = useTranslation(['security', 'common']);
  const { securitySettings, setup } = usePreloadedQuery<SecurityPageQuery>(query, queryRef);
  if (!securitySettings || !setup) return <NotAllowed />;
  return (
    <DashboardPage title={t('common:pages.security')} intro={t('settings.intro')}>
      <SecurityForm settings={securitySettings} />
      <Recommendations recommendations={setup.recommendations} />
    </DashboardPage>
  );
}
