import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import type { ActivityRow_activity$key } from '#web/__generated__/ActivityRow_activity.graphql.ts';
import { formatDateRange } from '#web/platform/i18n/dates.ts';
import { ApprovalChip } from '#web/ui/ApprovalChip.tsx';
import { Row } from '#web/ui/lists/Rows.tsx';
import { useLabels } from '#web/ui/options.ts';
import { ActivityActions } from './ActivityActions.tsx';

const fragment = graphql`
  fragment ActivityRow_activity on Activity {
    id
    title
    status
    offerType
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
  return (
    <Row
      title={data.title}
      href={`/dashboard/activities/${data.id}/view`}
      details={[
        data.offerType && label('offerType', data.offerType),
        data.community?.name,
        formatDateRange(data.periodStartDate, data.periodEndDate),
      ]}
      status={<ApprovalChip status={data.status} />}
      actions={<ActivityActions activity={data} />}
    />
  );
}
