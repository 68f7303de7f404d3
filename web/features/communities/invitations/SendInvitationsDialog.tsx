import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { graphql } from 'react-relay';
import { invitationSendInput } from '#domain/communities/invitation-contract.ts';
import { readPastedAddresses } from '#domain/communities/pasted-addresses.ts';
import { LIMITS } from '#domain/platform/limits.ts';
import type { SendInvitationsDialogMutation } from '#web/__generated__/SendInvitationsDialogMutation.graphql.ts';
import { showToast } from '#web/platform/commands/notices.ts';
import { useCommandForm } from '#web/platform/commands/useCommandForm.ts';
import { FormDialog } from '#web/ui/form/FormDialog.tsx';
import { PickerInput } from '#web/ui/form/PickerInput.tsx';
import { TextInput } from '#web/ui/form/TextInput.tsx';
import { personPicker } from '../../users/personPicker.ts';

const mutation = graphql`
  mutation SendInvitationsDialogMutation($input: InvitationsSendInput!) {
    invitationsSend(input: $input) {
      outcome {
        invitedCount
        skippedCount
      }
      ...command_errors @relay(mask: false)
    }
  }
`;

export function SendInvitationsDialog({
  communityId,
  onClose,
}: {
  communityId: string;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation('invitations');
  const form = useCommandForm<SendInvitationsDialogMutation>({
    mutation,
    schema: invitationSendInput,
    values: { userIds: [], addresses: '' },
    fixed: { communityId },
    onDone({ outcome }) {
      const said = [t('send.done', { count: outcome?.invitedCount ?? 0 })];
      if (outcome?.skippedCount) said.push(t('send.skipped', { count: outcome.skippedCount }));
      showToast('success', said.join(' '));
      onClose();
    },
  });
  const pasted = String(useWatch({ control: form.fields.control, name: 'addresses' }));
  const { addresses, skippedLines } = readPastedAddresses(pasted);
  const most = LIMITS.invitations.atOnce;
  const found = [
    addresses.length > most
      ? t('send.tooMany', { most })
      : t('send.found', { count: addresses.length }),
    skippedLines > 0 ? t('send.ignored', { count: skippedLines }) : '',
  ];
  return (
    <FormDialog title={t('send.open')} submitLabel={t('send.submit')} form={form} onClose={onClose}>
      <PickerInput source={personPicker} name="userIds" label={t('send.people')} />
      <TextInput
        name="addresses"
        label={t('send.addresses')}
        rows={4}
        maxRows={12}
        hint={pasted ? found.join(' ').trim() : t('send.hint', { most })}
      />
    </FormDialog>
  );
}
