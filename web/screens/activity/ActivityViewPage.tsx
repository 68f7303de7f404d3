import { Alert, Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, usePreloadedQuery } from 'react-relay';
import type { ActivityViewPageQuery } from '#web/__generated__/ActivityViewPageQuery.graphql.ts';
import { ActivityActions } from '#web/features/activities/ActivityActions.tsx';
import { ActivityAmendment } from '#web/features/activities/organising/ActivityAmendment.tsx';
import { InternalFacts } from '#web/features/activities/organising/InternalFacts.tsx';
import { OrganisingActions } from '#web/features/activities/organising/OrganisingActions.tsx';
import { TeamPanel } from '#web/features/activities/organising/TeamPanel.tsx';
import { Announcements } from '#web/features/announcements/Announcements.tsx';
import { BadgeActions } from '#web/features/badges/BadgeActions.tsx';
import { BadgeAmendment } from '#web/features/badges/BadgeAmendment.tsx';
import { NextEditionDialog } from '#web/features/selection/NextEditionDialog.tsx';
import { Workspace, workspaceHref } from '#web/features/selection/Workspace.tsx';
import type { ScreenProps } from '#web/platform/routing/screen.tsx';
import { ApprovalChip } from '#web/ui/ApprovalChip.tsx';
import { DialogButton } from '#web/ui/DialogButton.tsx';
import { NotFound } from '#web/ui/NotFound.tsx';
import { Actions } from '#web/ui/Page.tsx';
import { Panel } from '#web/ui/Panel.tsx';
import { PlainText } from '#web/ui/PlainText.tsx';
import { StatusChip } from '#web/ui/StatusChip.tsx';
import { ActivityDetails } from './ActivityDetails.tsx';

const query = graphql`
  query ActivityViewPageQuery($id: ID!) @preloadable {
    activity(id: $id) {
      id
      shortDescription
      status
      cancelledAt
      rejectionReason
      viewerCanManage
      viewerCanCreateBadge
      viewerCanReadFeedback
      community {
        viewerCanCreateActivity
      }
      badge {
        status
        rejectionReason
        ...BadgeActions_badge
        ...BadgeAmendment_badge
      }
      ...Workspace_activity
      ...ActivityActions_activity
      ...ActivityDetails_activity
      ...ActivityAmendment_activity
      ...OrganisingActions_activity
      ...TeamPanel_activity
      ...InternalFacts_activity
      ...Announcements_activity
    }
  }
`;

/** Where organisers and approvers see an activity and its badge, and move them along. */
export function ActivityViewPage({ queryRef }: ScreenProps<ActivityViewPageQuery>): ReactNode {
  const { t } = useTranslation(['activities', 'common', 'badges', 'selection']);
  const { activity } = usePreloadedQuery<ActivityViewPageQuery>(query, queryRef);
  if (!activity) return <NotFound />;

  const { id, badge } = activity;
  const reason = (text?: string | null): ReactNode =>
    text && (
      <Alert severity="warning">
        <PlainText>{t('common:review.reasonGiven', { reason: text })}</PlainText>
      </Alert>
    );
  const steps = (
    <>
      <Panel title={t('activity')}>
        <Actions>
          {activity.cancelledAt ? (
            <StatusChip label={t('cancel.chip')} tone="error" />
          ) : (
            <ApprovalChip status={activity.status} />
          )}
        </Actions>
        {reason(activity.rejectionReason)}
        <Actions>
          <ActivityActions activity={activity} />
          <OrganisingActions activity={activity} />
          {activity.status === 'Approved' &&
            activity.viewerCanManage &&
            activity.community?.viewerCanCreateActivity && (
              <DialogButton variant="outlined" label={t('selection:edition.action')}>
                {(close) => <NextEditionDialog activityId={id} onClose={close} />}
              </DialogButton>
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
      {activity.viewerCanManage && <TeamPanel activity={activity} />}
    </>
  );
  return (
    <Workspace
      activity={activity}
      tab="overview"
      intro={activity.shortDescription}
      actions={
        activity.status === 'Approved' && (
          <>
            {activity.viewerCanReadFeedback && !activity.viewerCanManage && (
              <Button href={workspaceHref(id, 'feedback')}>{t('selection:tabs.feedback')}</Button>
            )}
            <Button href={`/activities/${id}`}>{t('publicPage')}</Button>
          </>
        )
      }
    >
      <ActivityAmendment activity={activity} />
      {badge && <BadgeAmendment badge={badge} />}
      <ActivityDetails activity={activity} nextStep={steps}>
        <InternalFacts activity={activity} />
        <Announcements activity={activity} />
      </ActivityDetails>
    </Workspace>
  );
}
