import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import { activityRejectInput } from '#domain/activities/inputs.ts';
import type { ActivityAmendment_activity$key } from '#web/__generated__/ActivityAmendment_activity.graphql.ts';
import { AmendmentPanel } from '../../amendments/AmendmentPanel.tsx';
import { useFieldWording } from '../useFieldWording.tsx';

const fragment = graphql`
  fragment ActivityAmendment_activity on Activity {
    id
    version
    viewerCanReviewAmendment
    viewerCanWithdrawAmendment
    amendment {
      ...AmendmentPanel_amendment
    }
  }
`;

const mutations = {
  approve: graphql`
    mutation ActivityAmendmentApproveMutation($input: ActivityApproveAmendmentInput!) {
      activityApproveAmendment(input: $input) {
        ...command_errors @relay(mask: false)
      }
    }
  `,
  reject: graphql`
    mutation ActivityAmendmentRejectMutation($input: ActivityRejectAmendmentInput!) {
      activityRejectAmendment(input: $input) {
        ...command_errors @relay(mask: false)
      }
    }
  `,
  withdraw: graphql`
    mutation ActivityAmendmentWithdrawMutation($input: ActivityWithdrawAmendmentInput!) {
      activityWithdrawAmendment(input: $input) {
        ...command_errors @relay(mask: false)
      }
    }
  `,
};

export function ActivityAmendment({
  activity,
}: {
  activity: ActivityAmendment_activity$key;
}): ReactNode {
  const {
    id,
    version,
    amendment,
    viewerCanReviewAmendment: review,
    viewerCanWithdrawAmendment: withdraw,
  } = useFragment(fragment, activity);
  const wording = useFieldWording();
  return (
    amendment && (
      <AmendmentPanel
        amendment={amendment}
        item={{ id, version }}
        can={{ review, withdraw }}
        mutations={mutations}
        rejectionSchema={activityRejectInput}
        wording={wording}
      />
    )
  );
}
