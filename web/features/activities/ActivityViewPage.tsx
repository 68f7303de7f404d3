import { Alert, Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, usePreloadedQuery } from 'react-relay';
import type { ActivityViewPageQuery } from '#web/__generated__/ActivityViewPageQuery.graphql.ts';
import type { ScreenProps } from '#web/platform/routing/screen.tsx';
import { ApprovalChip } from '#web/ui/ApprovalChip.tsx';
import { NotFound } from '#web/ui/NotFound.tsx';
import { Actions, Page } from '#web/ui/Page.tsx';
import { Panel } from '#web/ui/Panel.tsx';
import { BadgeActions } from '../badges/BadgeActions.tsx';
import { ActivityActions } from './ActivityActions.tsx';
import { ActivityDetails } from './ActivityDetails.tsx';

const query = graphql`
  query ActivityViewPageQuery($id: ID!) @preloadable {
    activity(id: $id) {
      id
      title
      shortDescription
      status
      rejectionReason
      viewerCanManage
      viewerCanCreateBadge
      badge {
        status
        rejectionReason
        ...BadgeActions_badge
      }
      ...ActivityActions_activity
      ...ActivityDetails_activity
    }
  }
`;

/** Where organisers and approvers see an activity and its badge, and move them along. */
export function ActivityViewPage({ queryRef }: ScreenProps<ActivityViewPageQuery>): ReactNode {
  const { t } = useTranslation(['activities', 'common', 'badges']);
  const { activity } = usePreloadedQuery<ActivityViewPageQuery>(query, queryRef);
  if (!activity) return <NotFound />;

  const { id, badge } = activity;
  const reason = (text?: string | null): ReactNode =>
    text && <Alert severity="warning">{t('common:review.reasonGiven', { reason: text })}</Alert>;
  const steps = (
    <>
      <Panel title={t('activity')}>
        <Actions>
          <ApprovalChip status={activity.status} />
        </Actions>
        {reason(activity.rejectionReason)}
        <Actions>
          <ActivityActions activity={activity} />
          {activity.status === 'Approved' && activity.viewerCanManage && (
            <Button variant="outlined" href={`/dashboard/applicants?activityId=${id}`}>
              {t('common:pages.applicants')}
            </Button>
          )}
        </Actions>
      </Panel>
      {(badge || activity.viewerCanCreateBadge) && (
        <Panel title={t('badges:badge')}>
          {badge && (
            <Actions>
              <ApprovalChip status={badge.status} />
            </Actions>
          )}
          {reason(badge?.rejectionReason)}
          <Actions>
            {badge ? (
              <BadgeActions badge={badge} />
            ) : (
              <Button variant="outlined" href={`/dashboard/badges/${id}/create`}>
                {t('badges:create')}
              </Button>
            )}
          </Actions>
        </Panel>
      )}
    </>
  );
  return (
    <Page
      title={activity.title}
      intro={activity.shortDescription}
      parents={[{ label: t('common:pages.dashboard'), href: '/dashboard' }]}
    >
      <ActivityDetails activity={activity} nextStep={steps} />
    </Page>
  );
}
