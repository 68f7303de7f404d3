import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, usePreloadedQuery } from 'react-relay';
import type { OverviewPageQuery } from '#web/__generated__/OverviewPageQuery.graphql.ts';
import type { ScreenProps } from '#web/platform/routing/screen.tsx';
import { Page } from '#web/ui/Page.tsx';
import { Duties } from '../home/Duties.tsx';
import { MailFailures } from '../notifications/MailFailures.tsx';
import { SetupChecklist } from '../setup/SetupChecklist.tsx';
import { Charts } from '../statistics/Charts.tsx';

const query = graphql`
  query OverviewPageQuery @preloadable {
    ...Charts_query
    ...Duties_query
    ...MailFailures_query
    ...SetupChecklist_query
    viewer @required(action: THROW) {
      name
    }
  }
`;

export function OverviewPage({ queryRef }: ScreenProps<OverviewPageQuery>): ReactNode {
  const { t } = useTranslation(['site', 'common']);
  const data = usePreloadedQuery<OverviewPageQuery>(query, queryRef);
  return (
    <Page
      title={t('common:pages.dashboard')}
      intro={t('dashboard.intro', { name: data.viewer.name })}
    >
      <SetupChecklist query={data} />
      <MailFailures query={data} />
      <Duties query={data} />
      <Charts query={data} />
    </Page>
  );
}
