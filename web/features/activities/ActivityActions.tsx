import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import { activityRejectInput } from '#domain/activities/inputs.ts';
import type { ActivityActions_activity$key } from '#web/__generated__/ActivityActions_activity.graphql.ts';
import { ApprovalActions } from '#web/ui/ApprovalActions.tsx';

const fragment = graphql`
  fragment ActivityActions_activity on Activity {
    id
    version
    viewerCanEdit
    viewerCanSubmit
    viewerCanReview
  }
`;

const mutations = {
  submit: graphql`
    mutation ActivityActionsSubmitMutation($input: ActivitySubmitInput!) {
      activitySubmit(input: $input) {
        ...command_errors @relay(mask: false)
      }
    }
  `,
  approve: graphql`
    mutation ActivityActionsApproveMutation($input: ActivityApproveInput!) {
      activityApprove(input: $input) {
        ...command_errors @relay(mask: false)
      }
    }
  `,
  reject: graphql`
    mutation ActivityActionsRejectMutation($input: ActivityRejectInput!) {
      activityReject(input: $input) {
        ...command_errors @relay(mask: false)
      }
    }
  `,
};

export function ActivityActions({
  activity,
}: {
  activity: ActivityActions_activity$key;
}): ReactNode {
  const { t } = useTranslation();
  const { id, version, viewerCanEdit, viewerCanSubmit, viewerCanReview } = useFragment(
    fragment,
    activity,
  );
  return (
    <ApprovalActions
      item={{ id, version }}
      can={{ edit: viewerCanEdit, submit: viewerCanSubmit, review: viewerCanReview }}
      editHref={`/dashboard/activities/${id}/edit`}
      mutations={mutations}
      rejection={{ label: t('review.reject'), schema: activityRejectInput }}
    />
  );
}
