import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import type { RoleActions_role$key } from '#web/__generated__/RoleActions_role.graphql.ts';
import type { RoleActionsApproveMutation } from '#web/__generated__/RoleActionsApproveMutation.graphql.ts';
import type { RoleActionsDeleteMutation } from '#web/__generated__/RoleActionsDeleteMutation.graphql.ts';
import { useCommand } from '#web/platform/commands/useCommand.ts';
import { ConfirmButton } from '#web/ui/ConfirmButton.tsx';
import { StatusChip } from '#web/ui/StatusChip.tsx';

const fragment = graphql`
  fragment RoleActions_role on UserRole {
    userId
    role
    isValidated
    viewerCanApprove
    viewerCanDelete
  }
`;

const approveMutation = graphql`
  mutation RoleActionsApproveMutation($input: UserRoleApproveInput!) {
    userRoleApprove(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

const deleteMutation = graphql`
  mutation RoleActionsDeleteMutation($input: UserRoleDeleteInput!) {
    userRoleDelete(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

export function RoleActions({ userRole }: { userRole: RoleActions_role$key }): ReactNode {
  const { t } = useTranslation(['users', 'common']);
  const { userId, role, isValidated, viewerCanApprove, viewerCanDelete } = useFragment(
    fragment,
    userRole,
  );
  const status = isValidated ? 'validated' : 'pending';
  const input = { userId, userRole: role };
  const [approve, isApproving] = useCommand<RoleActionsApproveMutation>(approveMutation, {
    success: t('roles.granted'),
  });
  const [remove, isRemoving] = useCommand<RoleActionsDeleteMutation>(deleteMutation, {
    success: t(`roles.removed.${status}`),
  });
  return (
    <>
      <StatusChip label={t(`roles.status.${status}`)} tone={isValidated ? 'success' : 'warning'} />
      {viewerCanApprove && (
        <Button variant="contained" loading={isApproving} onClick={() => approve(input)}>
          {t('common:review.approve')}
        </Button>
      )}
      {viewerCanDelete && (
        <ConfirmButton
          color="error"
          loading={isRemoving}
          label={t('common:form.remove')}
          warning={t(`roles.warning.${status}`)}
          onConfirm={() => remove(input)}
        />
      )}
    </>
  );
}
