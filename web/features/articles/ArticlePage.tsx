import { Card, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, usePreloadedQuery } from 'react-relay';
import type { ArticlePageQuery } from '#web/__generated__/ArticlePageQuery.graphql.ts';
import { formatDay } from '#web/platform/i18n/dates.ts';
import { useLanguage } from '#web/platform/i18n/useLanguage.ts';
import { useReaderZone } from '#web/platform/i18n/useReaderZone.ts';
import type { ScreenProps } from '#web/platform/routing/screen.tsx';
import { Markdown } from '#web/ui/Markdown.tsx';
import { NotFound } from '#web/ui/NotFound.tsx';
import { Page } from '#web/ui/Page.tsx';
import { Panel } from '#web/ui/Panel.tsx';
import { ArticleCover } from './ArticleCover.tsx';

const query = graphql`
  query ArticlePageQuery($id: ID!) @preloadable {
    article(id: $id) {
      id
      publishedAt
      title {
        ...translated_text @relay(mask: false)
      }
      summary {
        ...translated_text @relay(mask: false)
      }
      body {
        ...translated_markdown @relay(mask: false)
      }
      image {
        url
      }
    }
  }
`;

export function ArticlePage({ queryRef }: ScreenProps<ArticlePageQuery>): ReactNode {
  const { t } = useTranslation(['content', 'common']);
  const zone = useReaderZone();
  const language = useLanguage();
  const { article } = usePreloadedQuery<ArticlePageQuery>(query, queryRef);
  if (!article) return <NotFound />;
  const { id, publishedAt, title, summary, body, image } = article;
  return (
    <Page
      title={title[language]}
      intro={summary[language]}
      width="md"
      parents={[{ label: t('common:pages.articles'), href: '/articles' }]}
    >
      <Card>
        <ArticleCover id={id} imageUrl={image?.url} columns={image ? 5 : 10} isLeading />
      </Card>
      <Panel>
        <Typography variant="overline" component="h2" color="primary">
          {publishedAt ? formatDay(publishedAt, zone) : t('articles.draft')}
        </Typography>
        <Markdown>{body[language]}</Markdown>
      </Panel>
    </Page>
  );
}
