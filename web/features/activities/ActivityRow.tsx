import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import type { ActivityRow_activity$key } from '#web/__generated__/ActivityRow_activity.graphql.ts';
import { formatDateRange } from '#web/platform/i18n/dates.ts';
import { ApprovalChip } from '#web/ui/ApprovalChip.tsx';
import { Row } from '#web/ui/lists/Rows.tsx';
import { useLabels } from '#web/ui/options.ts';
import { StatusChip } from '#web/ui/StatusChip.tsx';
import { ActivityActions } from './ActivityActions.tsx';

const fragment = graphql`
  fragment ActivityRow_activity on Activity {
    id
    title
    status
    offerType
    cancelledAt
    viewerCanManage
    viewerCanReviewAmendment
    amendment {
      status
    }
    periodStartDate
    periodEndDate
    community {
      name
    }
    ...ActivityActions_activity
  }
`;

export function ActivityRow({ activity }: { activity: ActivityRow_activity$key }): ReactNode {
  const { label } = useLabels();
  const data = useFragment(fragment, activity);
  const { t } = useTranslation(['activities', 'common']);
  const href = `/dashboard/activities/${data.id}/view`;
  return (
    <Row
      title={data.title}
      href={href}
      details={[
        data.offerType && label('offerType', data.offerType),
        data.community?.name,
        formatDateRange(data.periodStartDate, data.periodEndDate),
      ]}
      status={
        <>
          {data.cancelledAt ? (
            <StatusChip label={t('cancel.chip')} tone="error" />
          ) : (
            <ApprovalChip status={data.status} />
          )}
          {data.amendment?.status === 'PendingApproval' && (
            <StatusChip label={t('amend.chip')} tone="warning" />
          )}
        </>
      }
      actions={
        <>
          <ActivityActions activity={data} />
          {data.viewerCanReviewAmendment && (
            <Button variant="contained" href={href}>
              {t('amend.review')}
            </Button>
          )}
          {data.status === 'Approved' && data.viewerCanManage && (
            <Button href={`/dashboard/applicants?activityId=${data.id}`}>{t('applicants')}</Button>
          )}
        </>
      }
    />
  );
}
