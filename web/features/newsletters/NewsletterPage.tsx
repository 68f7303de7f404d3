import { Button, LinearProgress, Typography } from '@mui/material';
import { type ReactNode, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { fetchQuery, graphql, usePreloadedQuery, useRelayEnvironment } from 'react-relay';
import type { NewsletterPageQuery } from '#web/__generated__/NewsletterPageQuery.graphql.ts';
import { formatMoment } from '#web/platform/i18n/dates.ts';
import { useLanguage } from '#web/platform/i18n/useLanguage.ts';
import type { ScreenProps } from '#web/platform/routing/screen.tsx';
import { DashboardPage } from '#web/ui/DashboardPage.tsx';
import { Results } from '#web/ui/lists/Results.tsx';
import { Row, Rows } from '#web/ui/lists/Rows.tsx';
import { DraftRow } from './DraftRow.tsx';
import { NewsletterForm } from './NewsletterForm.tsx';
import { NEWSLETTERS_PATH, type newslettersSearch } from './search.ts';
import { StopButton } from './StopButton.tsx';

const query = graphql`
  query NewsletterPageQuery($page: Int, $pageSize: Int) @preloadable {
    # There are never more: see LIMITS.newsletterDrafts.
    newsletterDrafts(first: 100) @required(action: THROW) {
      nodes {
        id
        ...DraftRow_draft
      }
    }
    newsletters(page: $page, first: $pageSize) @required(action: THROW) {
      totalCount
      nodes {
        id
        subject {
          ...translated_text @relay(mask: false)
        }
        createdAt
        stoppedAt
        recipientCount
        sentCount
        skippedCount
        failedCount
      }
    }
  }
`;

const REFRESH_MS = 5_000;

export function NewsletterPage({
  queryRef,
  search,
}: ScreenProps<NewsletterPageQuery, typeof newslettersSearch>): ReactNode {
  const { t } = useTranslation(['content', 'common']);
  const [language, environment] = [useLanguage(), useRelayEnvironment()];
  const data = usePreloadedQuery<NewsletterPageQuery>(query, queryRef);
  const [sentHere, setSentHere] = useState(0);
  const rows = data.newsletters.nodes.map((each) => ({
    ...each,
    done: each.sentCount + each.skippedCount + each.failedCount,
  }));
  const isSending = rows.some(({ done, recipientCount }) => done < recipientCount);

  useEffect(() => {
    const refresh = (): unknown => fetchQuery(environment, query, queryRef.variables).subscribe({});
    const timer = isSending ? setInterval(refresh, REFRESH_MS) : undefined;
    return () => clearInterval(timer);
  }, [isSending, environment, queryRef]);

  return (
    <DashboardPage title={t('common:pages.sendNewsletter')} intro={t('newsletter.intro')}>
      <NewsletterForm key={sentHere} onSent={() => setSentHere(sentHere + 1)} />
      {data.newsletterDrafts.nodes.length > 0 && (
        <>
          <Typography variant="h2">{t('newsletter.drafts')}</Typography>
          <Rows>
            {data.newsletterDrafts.nodes.map((draft) => (
              <DraftRow key={draft.id} draft={draft} />
            ))}
          </Rows>
        </>
      )}
      <Typography variant="h2">{t('newsletter.history')}</Typography>
      <Results
        totalCount={data.newsletters.totalCount}
        search={search}
        empty={t('newsletter.empty')}
      >
        <Rows>
          {rows.map(
            ({
              id,
              subject,
              createdAt,
              stoppedAt,
              recipientCount: total,
              sentCount: sent,
              skippedCount: skipped,
              failedCount: failed,
              done,
            }) => (
              <Row
                key={id}
                title={subject[language]}
                details={[
                  formatMoment(createdAt),
                  t('newsletter.progress', { sent, total }),
                  skipped > 0 && t('newsletter.skipped', { skipped }),
                  failed > 0 && t('newsletter.failed', { failed }),
                  stoppedAt && t('newsletter.stopped', { moment: formatMoment(stoppedAt) }),
                ]}
                actions={
                  <>
                    {done < total && <StopButton id={id} />}
                    <Button href={`${NEWSLETTERS_PATH}/${id}`}>{t('newsletter.reopen')}</Button>
                  </>
                }
              >
                {done < total && (
                  <LinearProgress
                    aria-label={subject[language]}
                    variant="determinate"
                    value={(100 * done) / total}
                  />
                )}
              </Row>
            ),
          )}
        </Rows>
      </Results>
    </DashboardPage>
  );
}
