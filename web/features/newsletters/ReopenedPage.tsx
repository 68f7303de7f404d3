import { Alert } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, usePreloadedQuery } from 'react-relay';
import type { ReopenedPageQuery } from '#web/__generated__/ReopenedPageQuery.graphql.ts';
import { formatMoment } from '#web/platform/i18n/dates.ts';
import type { ScreenProps } from '#web/platform/routing/screen.tsx';
import { DashboardPage } from '#web/ui/DashboardPage.tsx';
import { NotFound } from '#web/ui/NotFound.tsx';
import { NewsletterForm } from './NewsletterForm.tsx';
import { NEWSLETTERS_PATH } from './search.ts';

/* oxlint-disable relay/unused-fields -- the form takes them as its values */
const query = graphql`
  query ReopenedPageQuery($id: ID!) @preloadable {
    node(id: $id) {
      __typename
      ... on NewsletterDraft {
        id
        version
        subject {
          ...translated_text @relay(mask: false)
        }
        body {
          ...translated_markdown @relay(mask: false)
        }
        audience {
          institutionIds
          roles
          communityIds
        }
      }
      ... on Newsletter {
        id
        createdAt
        subject {
          ...translated_text @relay(mask: false)
        }
        body {
          ...translated_markdown @relay(mask: false)
        }
        sentTo: audience {
          institutionIds
          roles
          communityIds
        }
      }
    }
  }
`;

/** A draft to go on with, or a newsletter that was sent, as the start of another. */
export function ReopenedPage({ queryRef }: ScreenProps<ReopenedPageQuery>): ReactNode {
  const { t } = useTranslation(['content', 'common']);
  const { node } = usePreloadedQuery<ReopenedPageQuery>(query, queryRef);
  const parents = [{ label: t('common:pages.sendNewsletter'), href: NEWSLETTERS_PATH }];
  if (node?.__typename === 'NewsletterDraft')
    return (
      <DashboardPage title={t('newsletter.draft')} parents={parents}>
        <NewsletterForm
          key={node.id}
          from={node}
          draft={{ id: node.id, expectedVersion: node.version }}
        />
      </DashboardPage>
    );
  if (node?.__typename !== 'Newsletter') return <NotFound />;
  return (
    <DashboardPage title={t('newsletter.copy')} parents={parents}>
      <Alert severity="info">
        {t('newsletter.copyOf', { moment: formatMoment(node.createdAt) })}{' '}
        {!node.sentTo && t('newsletter.audienceUnknown')}
      </Alert>
      <NewsletterForm key={node.id} from={{ ...node, audience: node.sentTo }} />
    </DashboardPage>
  );
}
