import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import { badgeRejectInput } from '#domain/badges/inputs.ts';
import type { BadgeActions_badge$key } from '#web/__generated__/BadgeActions_badge.graphql.ts';
import { ApprovalActions } from '#web/ui/ApprovalActions.tsx';

const fragment = graphql`
  fragment BadgeActions_badge on Badge {
    id
    version
    viewerCanEdit
    viewerCanSubmit
    viewerCanReview
    viewerCanAmend
  }
`;

const mutations = {
  submit: graphql`
    mutation BadgeActionsSubmitMutation($input: BadgeSubmitInput!) {
      badgeSubmit(input: $input) {
        ...command_errors @relay(mask: false)
      }
    }
  `,
  approve: graphql`
    mutation BadgeActionsApproveMutation($input: BadgeApproveInput!) {
      badgeApprove(input: $input) {
        ...command_errors @relay(mask: false)
      }
    }
  `,
  reject: graphql`
    mutation BadgeActionsRejectMutation($input: BadgeRejectInput!) {
      badgeReject(input: $input) {
        ...command_errors @relay(mask: false)
      }
    }
  `,
};

export function BadgeActions({ badge }: { badge: BadgeActions_badge$key }): ReactNode {
  const { t } = useTranslation(['badges', 'common']);
  const { id, version, viewerCanEdit, viewerCanSubmit, viewerCanReview, viewerCanAmend } =
    useFragment(fragment, badge);
  const editHref = `/dashboard/badges/${id}/edit`;
  if (viewerCanAmend)
    return (
      <Button variant="outlined" href={editHref}>
        {t('amend.action')}
      </Button>
    );
  return (
    <ApprovalActions
      item={{ id, version }}
      can={{ edit: viewerCanEdit, submit: viewerCanSubmit, review: viewerCanReview }}
      editHref={editHref}
      mutations={mutations}
      rejection={{ label: t('common:review.requestChanges'), schema: badgeRejectInput }}
    />
  );
}
