import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, usePreloadedQuery } from 'react-relay';
import type { InstitutionPageQuery } from '#web/__generated__/InstitutionPageQuery.graphql.ts';
import type { ScreenProps } from '#web/platform/routing/screen.tsx';
import { DashboardPage } from '#web/ui/DashboardPage.tsx';
import { NotFound } from '#web/ui/NotFound.tsx';
import { Panel, WithAside } from '#web/ui/Panel.tsx';
import { ProviderPanel } from '../federation/ProviderPanel.tsx';
import { InstitutionForm } from './InstitutionForm.tsx';
import { RemoveInstitutionButton } from './RemoveInstitutionButton.tsx';

const query = graphql`
  query InstitutionPageQuery($id: ID!) @preloadable {
    institution(id: $id) {
      id
      name
      ...InstitutionForm_institution
      ...RemoveInstitutionButton_institution
    }
    ...ProviderPanel_query
  }
`;

export function InstitutionPage({ queryRef }: ScreenProps<InstitutionPageQuery>): ReactNode {
  const { t } = useTranslation();
  const data = usePreloadedQuery<InstitutionPageQuery>(query, queryRef);
  const { institution } = data;
  if (!institution) return <NotFound />;
  return (
    <DashboardPage
      title={institution.name}
      actions={<RemoveInstitutionButton institution={institution} />}
      parents={[{ label: t('pages.institutions'), href: '/dashboard/institutions' }]}
    >
      <WithAside aside={<ProviderPanel query={data} institutionId={institution.id} />}>
        <Panel title={t('pages.details')}>
          <InstitutionForm key={institution.id} institution={institution} />
        </Panel>
      </WithAside>
    </DashboardPage>
  );
}
