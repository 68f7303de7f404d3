import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import type { ActivitiesTable_activities$key } from '#web/__generated__/ActivitiesTable_activities.graphql.ts';
import { formatDateRange, formatDay } from '#web/platform/i18n/dates.ts';
import { ApprovalChip } from '#web/ui/ApprovalChip.tsx';
import { useLabels } from '#web/ui/options.ts';
import { Actions } from '#web/ui/Page.tsx';
import { StatusChip } from '#web/ui/StatusChip.tsx';
import type { TableSearch } from '#web/ui/table/column.ts';
import { StaffTable } from '#web/ui/table/StaffTable.tsx';
import { ActivityActions } from './ActivityActions.tsx';

const fragment = graphql`
  fragment ActivitiesTable_activities on Activity @relay(plural: true) {
    publishedAt
    shortDescription
    provider {
      name
    }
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

interface ActivitiesTableProps {
  activities: ActivitiesTable_activities$key;
  label: string;
  totalCount: number;
  search: TableSearch;
  empty: string;
}

const viewPath = ({ id }: { id: string }): string => `/dashboard/activities/${id}/view`;

/** Activities as their organisers and approvers work through them. */
export function ActivitiesTable({ activities, ...table }: ActivitiesTableProps): ReactNode {
  const { t } = useTranslation(['activities', 'common']);
  const { label } = useLabels();
  return (
    <StaffTable
      {...table}
      rows={useFragment(fragment, activities)}
      name={{
        label: t('fields.title'),
        sortField: 'Name',
        of: ({ title }) => title,
        href: viewPath,
      }}
      columns={[
        {
          label: t('fields.offerType'),
          cell: ({ offerType }) => offerType && label('offerType', offerType),
        },
        {
          label: t('period'),
          cell: (row) => formatDateRange(row.periodStartDate, row.periodEndDate),
        },
        {
          label: t('published'),
          sortField: 'PublishDate',
          cell: ({ publishedAt }) => publishedAt && formatDay(publishedAt),
        },
        {
          label: t('common:status'),
          cell: ({ status, cancelledAt, amendment }) => (
            <Actions>
              {cancelledAt ? (
                <StatusChip label={t('cancel.chip')} tone="error" />
              ) : (
                <ApprovalChip status={status} />
              )}
              {amendment?.status === 'PendingApproval' && (
                <StatusChip label={t('amend.chip')} tone="warning" />
              )}
            </Actions>
          ),
        },
        { label: t('fields.communityId'), isPanelOnly: true, cell: (row) => row.community?.name },
        { label: t('common:provider'), isPanelOnly: true, cell: (row) => row.provider?.name },
        {
          label: t('fields.shortDescription'),
          isPanelOnly: true,
          cell: (row) => row.shortDescription,
        },
      ]}
      actions={(row) => (
        <>
          <ActivityActions activity={row} />
          {row.viewerCanReviewAmendment && (
            <Button variant="contained" href={viewPath(row)}>
              {t('amend.review')}
            </Button>
          )}
          {row.status === 'Approved' && row.viewerCanManage && (
            <Button href={`/dashboard/applicants?activityId=${row.id}`}>{t('applicants')}</Button>
          )}
        </>
      )}
    />
  );
}
