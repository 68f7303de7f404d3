import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, usePreloadedQuery } from 'react-relay';
import type { ArticlesPageQuery } from '#web/__generated__/ArticlesPageQuery.graphql.ts';
import type { ScreenProps } from '#web/platform/routing/screen.tsx';
import { CardGrid } from '#web/ui/lists/CardGrid.tsx';
import { Results } from '#web/ui/lists/Results.tsx';
import { Page } from '#web/ui/Page.tsx';
import { ArticleCard } from './ArticleCard.tsx';
import type { articlesSearch } from './search.ts';

const query = graphql`
  query ArticlesPageQuery($page: Int, $pageSize: Int) @preloadable {
    articles(page: $page, first: $pageSize) @required(action: THROW) {
      totalCount
      nodes {
        id
        ...ArticleCard_article
      }
    }
  }
`;

export function ArticlesPage({
  queryRef,
  search,
}: ScreenProps<ArticlesPageQuery, typeof articlesSearch>): ReactNode {
  const { t } = useTranslation(['content', 'common']);
  const { articles } = usePreloadedQuery<ArticlesPageQuery>(query, queryRef);
  return (
    <Page title={t('common:pages.articles')}>
      <Results totalCount={articles.totalCount} search={search} empty={t('articles.empty')}>
        <CardGrid>
          {articles.nodes.map((article) => (
            <ArticleCard key={article.id} article={article} />
          ))}
        </CardGrid>
      </Results>
    </Page>
  );
}
