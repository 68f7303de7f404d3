import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, usePreloadedQuery } from 'react-relay';
import type { PartnerPageQuery } from '#web/__generated__/PartnerPageQuery.graphql.ts';
import { useLanguage } from '#web/platform/i18n/useLanguage.ts';
import type { ScreenProps } from '#web/platform/routing/screen.tsx';
import { NotFound } from '#web/ui/NotFound.tsx';
import { Page } from '#web/ui/Page.tsx';
import { PartnerActivities } from './PartnerActivities.tsx';
import { PartnerCommunities } from './PartnerCommunities.tsx';

const query = graphql`
  query PartnerPageQuery($id: ID!) @preloadable {
    institution(id: $id) {
      id
      name
      city
      country
      ...PartnerActivities_institution
      ...PartnerCommunities_institution
    }
  }
`;

export function PartnerPage({ queryRef }: ScreenProps<PartnerPageQuery>): ReactNode {
  const { t } = useTranslation(['site', 'common']);
  const countries = new Intl.DisplayNames(useLanguage(), { type: 'region' });
  const { institution } = usePreloadedQuery<PartnerPageQuery>(query, queryRef);
  if (!institution) return <NotFound />;
  return (
    <Page
      title={institution.name}
      intro={`${institution.city}, ${countries.of(institution.country)}`}
      parents={[{ label: t('common:pages.partners'), href: '/partners' }]}
      actions={
        <Button variant="contained" href={`/activities?institutions=${institution.id}`}>
          {t('partners.find')}
        </Button>
      }
    >
      <PartnerActivities institution={institution} />
      <PartnerCommunities institution={institution} />
    </Page>
  );
}
