import { Alert } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import { communityHandOverInput } from '#domain/communities/inputs.ts';
import type { Versioned } from '#domain/platform/fields.ts';
import type { Retirement_community$key } from '#web/__generated__/Retirement_community.graphql.ts';
import type { RetirementDeleteMutation } from '#web/__generated__/RetirementDeleteMutation.graphql.ts';
import type { RetirementHandOverMutation } from '#web/__generated__/RetirementHandOverMutation.graphql.ts';
import { useCommand } from '#web/platform/commands/useCommand.ts';
import { useCommandForm } from '#web/platform/commands/useCommandForm.ts';
import { ConfirmButton } from '#web/ui/ConfirmButton.tsx';
import { DialogButton } from '#web/ui/DialogButton.tsx';
import { FormDialog } from '#web/ui/form/FormDialog.tsx';
import { PickerInput } from '#web/ui/form/PickerInput.tsx';
import { personPicker } from '../users/personPicker.ts';

const fragment = graphql`
  fragment Retirement_community on Community {
    id
    version
    viewerCanHandOver
    viewerCanDelete
  }
`;

const handOverMutation = graphql`
  mutation RetirementHandOverMutation($input: CommunityHandOverInput!) {
    communityHandOver(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

const deleteMutation = graphql`
  mutation RetirementDeleteMutation($input: CommunityDeleteInput!) {
    communityDelete(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

const goTo = (): string => '/dashboard/communities';

function HandOverDialog({ fixed, onClose }: { fixed: Versioned; onClose: () => void }): ReactNode {
  const { t } = useTranslation('communities');
  const form = useCommandForm<RetirementHandOverMutation>({
    mutation: handOverMutation,
    schema: communityHandOverInput,
    values: { userId: null },
    fixed,
    success: t('handOver.done'),
    goTo,
  });
  return (
    <FormDialog
      title={t('handOver.label')}
      submitLabel={t('handOver.label')}
      form={form}
      onClose={onClose}
    >
      <Alert severity="warning">{t('handOver.warning')}</Alert>
      <PickerInput source={personPicker} name="userId" label={t('handOver.to')} required />
    </FormDialog>
  );
}

/** The two ways to stop running a community. */
export function Retirement({ community }: { community: Retirement_community$key }): ReactNode {
  const { t } = useTranslation('communities');
  const { id, version, viewerCanHandOver, viewerCanDelete } = useFragment(fragment, community);
  const input = { id, expectedVersion: version };
  const [remove, isRemoving] = useCommand<RetirementDeleteMutation>(deleteMutation, {
    success: t('delete.done'),
    goTo,
  });
  return (
    <>
      {viewerCanHandOver && (
        <DialogButton label={t('handOver.label')}>
          {(close) => <HandOverDialog fixed={input} onClose={close} />}
        </DialogButton>
      )}
      {viewerCanDelete && (
        <ConfirmButton
          color="error"
          label={t('delete.label')}
          warning={t('delete.warning')}
          loading={isRemoving}
          onConfirm={() => remove(input)}
        />
      )}
    </>
  );
}
