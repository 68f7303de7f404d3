import { Card, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, usePreloadedQuery } from 'react-relay';
import { AVAILABILITY_FILTERS } from '#domain/activities/vocabulary.ts';
import type { CommunityPageQuery } from '#web/__generated__/CommunityPageQuery.graphql.ts';
import type { ScreenProps } from '#web/platform/routing/screen.tsx';
import { Cover } from '#web/ui/Cover.tsx';
import { Facts } from '#web/ui/Facts.tsx';
import { CardGrid } from '#web/ui/lists/CardGrid.tsx';
import { ChoiceFilter, Filters } from '#web/ui/lists/Filters.tsx';
import { Results } from '#web/ui/lists/Results.tsx';
import { TextFilter } from '#web/ui/lists/TextFilter.tsx';
import { MarkdownPanel } from '#web/ui/MarkdownPanel.tsx';
import { NotFound } from '#web/ui/NotFound.tsx';
import { useLabels } from '#web/ui/options.ts';
import { Page } from '#web/ui/Page.tsx';
import { Panel, WithAside } from '#web/ui/Panel.tsx';
import { SdgList } from '#web/ui/SdgTiles.tsx';
import { ActivityCard } from '../activities/ActivityCard.tsx';
import { JoinButton } from './JoinButton.tsx';
import type { communitySearch } from './search.ts';

const query = graphql`
  query CommunityPageQuery(
    $id: ID!
    $filter: ActivityFilter
    $page: Int
    $pageSize: Int
    $sortDirection: SortDirection
  ) @preloadable {
    viewer {
      id
    }
    community(id: $id) {
      id
      name
      shortDescription
      description
      partnerInstitutionsDetails
      sdgs
      memberCount
      isGlobal
      thumbnailImage {
        url
      }
      provider {
        name
      }
      ...JoinButton_community
      activities(filter: $filter, page: $page, first: $pageSize, sortDirection: $sortDirection)
        @required(action: THROW) {
        totalCount
        nodes {
          id
          ...ActivityCard_activity
        }
      }
    }
  }
`;

export function CommunityPage({
  queryRef,
  search,
}: ScreenProps<CommunityPageQuery, typeof communitySearch>): ReactNode {
  const { t } = useTranslation(['communities', 'common', 'activities']);
  const { options } = useLabels();
  const { viewer, community } = usePreloadedQuery<CommunityPageQuery>(query, queryRef);
  if (!community) return <NotFound />;

  const { activities } = community;
  const aside = (
    <Panel>
      <Facts
        facts={[
          [t('common:provider'), community.provider?.name],
          [
            t('membership'),
            community.isGlobal ? t('everyone') : t('members', { count: community.memberCount }),
          ],
        ]}
      />
      <SdgList sdgs={community.sdgs} />
    </Panel>
  );
  return (
    <Page
      title={community.name}
      intro={community.shortDescription}
      parents={[{ label: t('common:pages.communities'), href: '/communities' }]}
      actions={<JoinButton community={community} isSignedIn={!!viewer} />}
    >
      <Card>
        <Cover
          id={community.id}
          sdgs={community.sdgs}
          imageUrl={community.thumbnailImage?.url}
          columns={12}
        />
      </Card>
      <WithAside aside={aside}>
        <MarkdownPanel title={t('about')} text={community.description} />
        <MarkdownPanel title={t('partners')} text={community.partnerInstitutionsDetails} />
      </WithAside>
      <Typography variant="h2" sx={{ mt: 2 }}>
        {t('common:pages.activities')}
      </Typography>
      <Filters>
        <TextFilter
          name="titlePattern"
          label={t('activities:search')}
          value={search.titlePattern}
        />
        <ChoiceFilter
          name="activityAvailabilityFilter"
          label={t('activities:when')}
          options={options('availability', AVAILABILITY_FILTERS)}
          value={search.activityAvailabilityFilter}
        />
      </Filters>
      <Results totalCount={activities.totalCount} search={search} empty={t('activities:empty')}>
        <CardGrid>
          {activities.nodes.map((activity) => (
            <ActivityCard key={activity.id} activity={activity} />
          ))}
        </CardGrid>
      </Results>
    </Page>
  );
}
