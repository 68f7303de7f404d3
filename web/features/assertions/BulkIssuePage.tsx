import { Alert, Button, LinearProgress, Typography } from '@mui/material';
import { type ReactNode, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { fetchQuery, graphql, usePreloadedQuery, useRelayEnvironment } from 'react-relay';
import { isErrorCode } from '#domain/platform/errors.ts';
import type { BulkIssuePageQuery } from '#web/__generated__/BulkIssuePageQuery.graphql.ts';
import { translateProblem } from '#web/platform/i18n/problems.ts';
import type { ScreenProps } from '#web/platform/routing/screen.tsx';
import { DashboardPage } from '#web/ui/DashboardPage.tsx';
import { Facts } from '#web/ui/Facts.tsx';
import { NotAllowed, NotFound } from '#web/ui/NotFound.tsx';
import { Panel } from '#web/ui/Panel.tsx';
import { BulkIssueForm } from './BulkIssueForm.tsx';

const query = graphql`
  query BulkIssuePageQuery($id: ID!) @preloadable {
    activity(id: $id) {
      id
      title
      sdgs
    }
    bulkIssue(activityId: $id) {
      eligible
      ungraded
      total
      pending
      issued
      skipped {
        reason
        count
      }
    }
  }
`;

const POLL_MS = 1_500;

function usePolling(id: string, isOn: boolean): void {
  const environment = useRelayEnvironment();
  useEffect(() => {
    if (!isOn) return undefined;
    // A poll that fails is made good by the next.
    const timer = setInterval(
      () => fetchQuery(environment, query, { id }).subscribe({ error: () => {} }),
      POLL_MS,
    );
    return () => clearInterval(timer);
  }, [environment, id, isOn]);
}

export function BulkIssuePage({ queryRef }: ScreenProps<BulkIssuePageQuery>): ReactNode {
  const { t } = useTranslation(['assertions', 'common', 'errors']);
  const { activity, bulkIssue } = usePreloadedQuery<BulkIssuePageQuery>(query, queryRef);
  usePolling(queryRef.variables.id, Boolean(bulkIssue?.pending));
  if (!activity) return <NotFound />;
  if (!bulkIssue) return <NotAllowed />;

  const { eligible, ungraded, total, pending, issued, skipped } = bulkIssue;
  return (
    <DashboardPage
      title={t('bulk.title')}
      intro={t('bulk.intro')}
      parents={[{ label: activity.title, href: `/dashboard/applicants?activityId=${activity.id}` }]}
      actions={
        <Button href={`/dashboard/assertions?activityId=${activity.id}`}>
          {t('common:pages.assertions')}
        </Button>
      }
    >
      {total > 0 && (
        <Panel title={t(pending > 0 ? 'bulk.running' : 'bulk.finished')}>
          <LinearProgress
            aria-label={t('bulk.title')}
            variant="determinate"
            value={(100 * (total - pending)) / total}
            sx={{ height: 10, borderRadius: 1 }}
          />
          <Typography role="status">
            {t('bulk.progress', { issued, total })} {pending > 0 && t('bulk.mayLeave')}
          </Typography>
          {skipped.map(({ reason, count }) => (
            <Alert key={reason} severity="warning">
              {t('bulk.skipped', { people: count })}{' '}
              {translateProblem({ code: isErrorCode(reason) ? reason : 'INTERNAL', params: {} })}
            </Alert>
          ))}
        </Panel>
      )}
      {pending === 0 && (
        <Panel>
          {eligible === 0 ? (
            <Typography color="textSecondary">{t('errors:NOBODY_TO_AWARD')}</Typography>
          ) : (
            <>
              <Facts
                facts={[
                  [t('bulk.eligible'), eligible],
                  [t('bulk.graded'), eligible - ungraded],
                ]}
              />
              <BulkIssueForm
                key={ungraded}
                activityId={activity.id}
                sdgs={ungraded > 0 ? activity.sdgs : []}
              />
            </>
          )}
        </Panel>
      )}
    </DashboardPage>
  );
}
