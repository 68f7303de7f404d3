import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, usePreloadedQuery } from 'react-relay';
import type { ArticlesEditorPageQuery } from '#web/__generated__/ArticlesEditorPageQuery.graphql.ts';
import { formatDay } from '#web/platform/i18n/dates.ts';
import { useLanguage } from '#web/platform/i18n/useLanguage.ts';
import type { ScreenProps } from '#web/platform/routing/screen.tsx';
import { DashboardPage } from '#web/ui/DashboardPage.tsx';
import { DeleteButton } from '#web/ui/DeleteButton.tsx';
import { DialogButton } from '#web/ui/DialogButton.tsx';
import { Results } from '#web/ui/lists/Results.tsx';
import { Row, Rows } from '#web/ui/lists/Rows.tsx';
import { NotAllowed } from '#web/ui/NotFound.tsx';
import { ArticleDialog } from './ArticleDialog.tsx';
import type { articlesSearch } from './search.ts';

const query = graphql`
  query ArticlesEditorPageQuery($page: Int, $pageSize: Int) @preloadable {
    site @required(action: THROW) {
      viewerCanManageContent
    }
    articles(page: $page, first: $pageSize, filter: { withDrafts: true }) @required(action: THROW) {
      totalCount
      nodes {
        id
        publishedAt
        title {
          ...translated_text @relay(mask: false)
        }
        ...ArticleDialog_article
      }
    }
  }
`;

const deletion = graphql`
  mutation ArticlesEditorPageMutation($input: ArticleDeleteInput!) {
    articleDelete(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

export function ArticlesEditorPage({
  queryRef,
  search,
}: ScreenProps<ArticlesEditorPageQuery, typeof articlesSearch>): ReactNode {
  const { t } = useTranslation(['content', 'common']);
  const language = useLanguage();
  const { site, articles } = usePreloadedQuery<ArticlesEditorPageQuery>(query, queryRef);
  if (!site.viewerCanManageContent) return <NotAllowed />;
  const add = (
    <DialogButton variant="contained" label={t('articles.add')}>
      {(close) => <ArticleDialog article={null} onClose={close} />}
    </DialogButton>
  );
  return (
    <DashboardPage title={t('common:pages.articles')} actions={add}>
      <Results totalCount={articles.totalCount} search={search} empty={t('articles.empty')}>
        <Rows>
          {articles.nodes.map((article) => (
            <Row
              key={article.id}
              title={article.title[language]}
              href={`/articles/${article.id}`}
              details={[article.publishedAt ? formatDay(article.publishedAt) : t('articles.draft')]}
              actions={
                <>
                  <DialogButton label={t('common:pages.edit')}>
                    {(close) => <ArticleDialog article={article} onClose={close} />}
                  </DialogButton>
                  <DeleteButton mutation={deletion} id={article.id} />
                </>
              }
            />
          ))}
        </Rows>
      </Results>
    </DashboardPage>
  );
}
