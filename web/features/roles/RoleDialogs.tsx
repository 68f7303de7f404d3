import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql } from 'react-relay';
import type { SiteRole } from '#domain/access/roles.ts';
import { addRoleInput, userRoleInput } from '#domain/roles/inputs.ts';
import { REQUESTABLE_ROLES } from '#domain/roles/vocabulary.ts';
import type { RoleDialogsGrantMutation } from '#web/__generated__/RoleDialogsGrantMutation.graphql.ts';
import type { RoleDialogsRequestMutation } from '#web/__generated__/RoleDialogsRequestMutation.graphql.ts';
import { useCommandForm } from '#web/platform/commands/useCommandForm.ts';
import { ChoiceInput } from '#web/ui/form/ChoiceInput.tsx';
import { FormDialog } from '#web/ui/form/FormDialog.tsx';
import { useLabels } from '#web/ui/options.ts';

const requestMutation = graphql`
  mutation RoleDialogsRequestMutation($input: UserRoleAddInput!) {
    userRoleAdd(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

const grantMutation = graphql`
  mutation RoleDialogsGrantMutation($input: UserRoleGrantInput!) {
    userRoleGrant(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

function RoleInput({ name, roles }: { name: string; roles: SiteRole[] }): ReactNode {
  const { t } = useTranslation('users');
  const { options } = useLabels();
  return (
    <ChoiceInput
      name={name}
      label={t('roles.role')}
      options={options('siteRole', roles)}
      required
    />
  );
}

export function RequestRoleDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation('users');
  const form = useCommandForm<RoleDialogsRequestMutation>({
    mutation: requestMutation,
    schema: addRoleInput,
    values: { addRole: null },
    success: t('roles.requested'),
    onDone: onClose,
  });
  return (
    <FormDialog
      title={t('roles.request')}
      submitLabel={t('roles.send')}
      form={form}
      onClose={onClose}
    >
      <RoleInput name="addRole" roles={REQUESTABLE_ROLES} />
    </FormDialog>
  );
}

export function GrantRoleDialog({
  userId,
  roles,
  onClose,
}: {
  userId: string;
  roles: SiteRole[];
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation('users');
  const form = useCommandForm<RoleDialogsGrantMutation>({
    mutation: grantMutation,
    schema: userRoleInput,
    values: { userRole: null },
    fixed: { userId },
    success: t('roles.granted'),
    onDone: onClose,
  });
  return (
    <FormDialog
      title={t('roles.grant')}
      submitLabel={t('roles.grant')}
      form={form}
      onClose={onClose}
    >
      <RoleInput name="userRole" roles={roles} />
    </FormDialog>
  );
}
