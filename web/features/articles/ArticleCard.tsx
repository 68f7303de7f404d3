import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import type { ArticleCard_article$key } from '#web/__generated__/ArticleCard_article.graphql.ts';
import { formatDay } from '#web/platform/i18n/dates.ts';
import { useLanguage } from '#web/platform/i18n/useLanguage.ts';
import { useReaderZone } from '#web/platform/i18n/useReaderZone.ts';
import { LinkCard } from '#web/ui/lists/LinkCard.tsx';
import { ArticleCover } from './ArticleCover.tsx';

const fragment = graphql`
  fragment ArticleCard_article on Article {
    id
    publishedAt
    title {
      ...translated_text @relay(mask: false)
    }
    summary {
      ...translated_text @relay(mask: false)
    }
    image {
      url
    }
  }
`;

export function ArticleCard({ article }: { article: ArticleCard_article$key }): ReactNode {
  const language = useLanguage();
  const zone = useReaderZone();
  const { id, publishedAt, title, summary, image } = useFragment(fragment, article);
  return (
    <LinkCard
      href={`/articles/${id}`}
      title={title[language]}
      summary={summary[language]}
      overline={publishedAt ? formatDay(publishedAt, zone) : undefined}
      picture={<ArticleCover id={id} imageUrl={image?.url} />}
    />
  );
}
