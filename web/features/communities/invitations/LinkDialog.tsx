import { Alert } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql } from 'react-relay';
import { invitationLinkInput } from '#domain/communities/invitation-contract.ts';
import type { LinkDialogMutation } from '#web/__generated__/LinkDialogMutation.graphql.ts';
import { useCommandForm } from '#web/platform/commands/useCommandForm.ts';
import { FormDialog } from '#web/ui/form/FormDialog.tsx';
import { NumberInput } from '#web/ui/form/NumberInput.tsx';

const mutation = graphql`
  mutation LinkDialogMutation($input: InvitationCreateLinkInput!) {
    invitationCreateLink(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

export function LinkDialog({
  communityId,
  onClose,
}: {
  communityId: string;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation('invitations');
  const form = useCommandForm<LinkDialogMutation>({
    mutation,
    schema: invitationLinkInput,
    values: { days: 7, maxUses: null },
    fixed: { communityId },
    // Without its filters, the list begins with the new link.
    goTo: () => location.pathname,
    success: t('link.done'),
    onDone: onClose,
  });
  return (
    <FormDialog
      title={t('link.create')}
      submitLabel={t('link.submit')}
      form={form}
      onClose={onClose}
    >
      <Alert severity="info">{t('link.warning')}</Alert>
      <NumberInput name="days" label={t('link.days')} required />
      <NumberInput name="maxUses" label={t('link.maxUses')} hint={t('link.maxUsesHint')} />
    </FormDialog>
  );
}
