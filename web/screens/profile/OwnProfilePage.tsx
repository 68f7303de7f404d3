import { Button, Stack, Tab, Tabs } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, usePreloadedQuery } from 'react-relay';
import type { OwnProfilePageQuery } from '#web/__generated__/OwnProfilePageQuery.graphql.ts';
import { CredentialsPanel } from '#web/features/accounts/CredentialsPanel.tsx';
import { FactorsPanel } from '#web/features/accounts/factors/FactorsPanel.tsx';
import { ShowFactorPrompt } from '#web/features/accounts/factors/ShowFactorPrompt.tsx';
import { SignInsPanel } from '#web/features/accounts/SignInsPanel.tsx';
import { FailureAlert } from '#web/features/federation/FailureAlert.tsx';
import { Identities } from '#web/features/federation/Identities.tsx';
import { ListingPanel } from '#web/features/people/ListingPanel.tsx';
import { DownloadPanel } from '#web/features/privacy/DownloadPanel.tsx';
import { ErasurePanel } from '#web/features/privacy/ErasurePanel.tsx';
import { RolesPanel } from '#web/features/roles/RolesPanel.tsx';
import { ProfileForm } from '#web/features/users/ProfileForm.tsx';
import type { ScreenProps } from '#web/platform/routing/screen.tsx';
import { useSetSearch } from '#web/platform/routing/useSetSearch.ts';
import { Page } from '#web/ui/Page.tsx';
import { PROFILE_TABS, profileSearch } from './search.ts';

const query = graphql`
  query OwnProfilePageQuery @preloadable {
    viewer @required(action: THROW) {
      id
      institution {
        name
      }
      ...ProfileForm_user
      ...ListingPanel_user
      ...CredentialsPanel_user
      ...RolesPanel_user
      ...ErasurePanel_user
    }
    ...Identities_query
    ...ShowFactorPrompt_query
    ...FactorsPanel_query
    ...SignInsPanel_query
  }
`;

export function OwnProfilePage({
  queryRef,
  search,
}: ScreenProps<OwnProfilePageQuery, typeof profileSearch>): ReactNode {
  const { t } = useTranslation(['users', 'common']);
  const data = usePreloadedQuery<OwnProfilePageQuery>(query, queryRef);
  const { viewer } = data;
  const setSearch = useSetSearch();
  return (
    <Page
      title={t('common:pages.profile')}
      intro={viewer.institution?.name}
      actions={
        <Button variant="outlined" href={`/profile/${viewer.id}`}>
          {t('viewPublic')}
        </Button>
      }
    >
      <Tabs
        value={search.tab}
        variant="scrollable"
        aria-label={t('common:pages.profile')}
        onChange={(_, tab: string) => setSearch({ tab, failure: null })}
      >
        {PROFILE_TABS.map((tab) => (
          <Tab key={tab} value={tab} label={t(`tabs.${tab}`)} />
        ))}
      </Tabs>
      {/* Hidden rather than removed, so that a look at another tab loses nothing typed. */}
      <div role="tabpanel" aria-label={t('tabs.profile')} hidden={search.tab !== 'profile'}>
        <Stack spacing={3}>
          <ProfileForm key={viewer.id} user={viewer} />
          <ListingPanel user={viewer} />
        </Stack>
      </div>
      {search.tab === 'account' && (
        <Stack role="tabpanel" aria-label={t('tabs.account')} spacing={3}>
          <FailureAlert failure={search.failure} />
          <CredentialsPanel user={viewer} />
          <RolesPanel user={viewer} isOwn />
          <Identities query={data} />
        </Stack>
      )}
      {search.tab === 'security' && (
        <Stack role="tabpanel" aria-label={t('tabs.security')} spacing={3}>
          <ShowFactorPrompt query={data} />
          <FactorsPanel query={data} />
          <SignInsPanel query={data} />
        </Stack>
      )}
      {search.tab === 'data' && (
        <Stack role="tabpanel" aria-label={t('tabs.data')} spacing={3}>
          <DownloadPanel userId={viewer.id} />
          <ErasurePanel user={viewer} isOwn />
        </Stack>
      )}
    </Page>
  );
}
