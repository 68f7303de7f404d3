import { Box, Card, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, usePreloadedQuery } from 'react-relay';
import { FEEDBACK, RATINGS } from '#domain/feedback/rules.ts';
import type { FeedbackSummaryPageQuery } from '#web/__generated__/FeedbackSummaryPageQuery.graphql.ts';
import { useLanguage } from '#web/platform/i18n/useLanguage.ts';
import type { ScreenProps } from '#web/platform/routing/screen.tsx';
import { Chart } from '#web/ui/charts/Chart.tsx';
import { EmptyState, Results } from '#web/ui/lists/Results.tsx';
import { NotAllowed, NotFound } from '#web/ui/NotFound.tsx';
import { Panel } from '#web/ui/Panel.tsx';
import { PlainText } from '#web/ui/PlainText.tsx';
import { Workspace } from '../selection/Workspace.tsx';
import type { feedbackSearch } from './search.ts';

const query = graphql`
  query FeedbackSummaryPageQuery($id: ID!, $page: Int) @preloadable {
    activity(id: $id) {
      viewerCanManage
      viewerCanReadFeedback
      ...Workspace_activity
    }
    feedbackSummary(activityId: $id, page: $page) {
      count
      mean
      ratings {
        count
      }
      commentCount
      comments
    }
  }
`;

export function FeedbackSummaryPage({
  queryRef,
  search,
}: ScreenProps<FeedbackSummaryPageQuery, typeof feedbackSearch>): ReactNode {
  const { t } = useTranslation('feedback');
  const language = useLanguage();
  const { activity, feedbackSummary: summary } = usePreloadedQuery<FeedbackSummaryPageQuery>(
    query,
    queryRef,
  );
  if (!activity) return <NotFound />;
  if (!activity.viewerCanReadFeedback && !activity.viewerCanManage) return <NotAllowed />;
  return (
    <Workspace activity={activity} tab="feedback" intro={t('summary.intro')}>
      {summary ? (
        <>
          <Panel title={t('summary.ratings')}>
            <Typography>
              <Box
                component="strong"
                sx={{ color: 'primary.main', fontSize: 40, lineHeight: 1, mr: 1 }}
              >
                {summary.mean.toLocaleString(language, { maximumFractionDigits: 1 })}
              </Box>{' '}
              {t('summary.mean', { count: summary.count })}
            </Typography>
            <Chart
              title={t('summary.ratings')}
              headings={[t('rating'), t('summary.answers')]}
              rows={RATINGS.map((rating, index) => ({
                label: t(`ratings.${rating}`),
                value: summary.ratings[index]?.count ?? 0,
              })).toReversed()}
            />
          </Panel>
          <Typography variant="h2">{t('summary.comments')}</Typography>
          <Results
            totalCount={summary.commentCount}
            search={{ ...search, pageSize: FEEDBACK.commentsInPage }}
            empty={t('summary.noComments')}
          >
            <Stack component="ul" spacing={1} sx={{ p: 0, listStyle: 'none' }}>
              {summary.comments.map((comment, index) => (
                // oxlint-disable-next-line react/no-array-index-key -- two people may write the same.
                <Card component="li" key={index} sx={{ p: 2 }}>
                  <PlainText>{comment}</PlainText>
                </Card>
              ))}
            </Stack>
          </Results>
        </>
      ) : (
        <EmptyState text={t('summary.tooFew')} />
      )}
    </Workspace>
  );
}
