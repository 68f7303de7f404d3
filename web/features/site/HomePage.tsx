import { Button, Container, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, usePreloadedQuery } from 'react-relay';
import type { HomePageQuery } from '#web/__generated__/HomePageQuery.graphql.ts';
import type { ScreenProps } from '#web/platform/routing/screen.tsx';
import { CardGrid } from '#web/ui/lists/CardGrid.tsx';
import { WindowTitle } from '#web/ui/WindowTitle.tsx';
import { ActivityCard } from '../activities/ActivityCard.tsx';
import { ArticleCard } from '../articles/ArticleCard.tsx';
import { CommunityCard } from '../communities/CommunityCard.tsx';
import { Goals } from './Goals.tsx';
import { Hero } from './Hero.tsx';

const query = graphql`
  query HomePageQuery @preloadable {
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

function Shelf({
  title,
  href,
  children,
}: {
  title: string;
  href: string;
  children: ReactNode[];
}): ReactNode {
  const { t } = useTranslation('site');
  if (children.length === 0) return null;
  return (
    <Stack component="section" spacing={2.5}>
      <Stack direction="row" sx={{ justifyContent: 'space-between', alignItems: 'center' }}>
        <Typography variant="h2">{title}</Typography>
        <Button href={href} sx={{ flex: 'none' }}>
          {t('home.seeAll')}
        </Button>
      </Stack>
      <CardGrid>{children}</CardGrid>
    </Stack>
  );
}

export function HomePage({ queryRef }: ScreenProps<HomePageQuery>): ReactNode {
  const { t } = useTranslation(['site', 'common']);
  const { site, open, highlighted, articles, communities, institutions } =
    usePreloadedQuery<HomePageQuery>(query, queryRef);
  return (
    <>
      <WindowTitle title={t('common:pages.home')} />
      <Hero
        logoUrl={site?.logo?.url}
        figures={[
          [institutions.totalCount, t('home.universities', { count: institutions.totalCount })],
          [communities.totalCount, t('home.communities', { count: communities.totalCount })],
          [open.totalCount, t('home.openActivities', { count: open.totalCount })],
        ]}
      />
      <Container sx={{ display: 'grid', gap: 7, py: 7 }}>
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
