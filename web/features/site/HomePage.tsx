/* oxlint-disable relay/must-colocate-fragment-spreads -- the route imports the signed-in part. */
import { Container } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, usePreloadedQuery } from 'react-relay';
import type { HomePageQuery } from '#web/__generated__/HomePageQuery.graphql.ts';
import type { ScreenProps } from '#web/platform/routing/screen.tsx';
import { Shelf } from '#web/ui/Shelf.tsx';
import { WindowTitle } from '#web/ui/WindowTitle.tsx';
import { ActivityCard } from '../activities/ActivityCard.tsx';
import { ArticleCard } from '../articles/ArticleCard.tsx';
import { CommunityCard } from '../communities/CommunityCard.tsx';
import type { OwnHome as Own } from '../home/OwnHome.tsx';
import { Goals } from './Goals.tsx';
import { Hero } from './Hero.tsx';

const query = graphql`
  query HomePageQuery($isSignedIn: Boolean = false) @preloadable {
    ...OwnHome_query @include(if: $isSignedIn) @alias(as: "own")
    site {
      logo {
        url
      }
    }
    open: activities(first: 8, filter: { activityAvailabilityFilter: OpenForApplication })
      @required(action: THROW) {
      totalCount
      nodes {
        id
        ...ActivityCard_activity
      }
    }
    highlighted: communities(filter: { highlightedCommunitiesOnly: true })
      @required(action: THROW) {
      nodes {
        id
        ...CommunityCard_community
      }
    }
    articles(first: 4) @required(action: THROW) {
      nodes {
        id
        ...ArticleCard_article
      }
    }
    communities(first: 0) @required(action: THROW) {
      totalCount
    }
    institutions(first: 0) @required(action: THROW) {
      totalCount
    }
  }
`;

export interface HomeExtras {
  OwnHome?: typeof Own;
}

export function HomePage({
  queryRef,
  OwnHome,
}: ScreenProps<HomePageQuery> & HomeExtras): ReactNode {
  const { t } = useTranslation(['site', 'common']);
  const { own, site, open, highlighted, articles, communities, institutions } =
    usePreloadedQuery<HomePageQuery>(query, queryRef);
  return (
    <>
      <WindowTitle title={t('common:pages.home')} />
      {!own && (
        <Hero
          logoUrl={site?.logo?.url}
          figures={[
            [institutions.totalCount, t('home.universities', { count: institutions.totalCount })],
            [communities.totalCount, t('home.communities', { count: communities.totalCount })],
            [open.totalCount, t('home.openActivities', { count: open.totalCount })],
          ]}
        />
      )}
      <Container
        sx={{
          display: 'grid',
          gridTemplateColumns: 'minmax(0, 1fr)',
          gap: { xs: 5, md: 6 },
          pt: own ? { xs: 3, md: 5 } : 7,
          pb: 7,
        }}
      >
        {own && OwnHome && <OwnHome query={own} />}
        <Shelf title={t('home.highlighted')} href="/communities">
          {highlighted.nodes.map((community) => (
            <CommunityCard key={community.id} community={community} />
          ))}
        </Shelf>
        <Shelf
          title={t('home.open')}
          href="/activities?activityAvailabilityFilter=OpenForApplication"
        >
          {open.nodes.map((activity) => (
            <ActivityCard key={activity.id} activity={activity} />
          ))}
        </Shelf>
        <Goals />
        <Shelf title={t('home.articles')} href="/articles">
          {articles.nodes.map((article) => (
            <ArticleCard key={article.id} article={article} />
          ))}
        </Shelf>
      </Container>
    </>
  );
}
