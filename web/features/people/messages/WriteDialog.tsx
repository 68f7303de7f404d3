import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql } from 'react-relay';
import { directMessageSendInput } from '#domain/people/messages.ts';
import type { WriteDialogMutation } from '#web/__generated__/WriteDialogMutation.graphql.ts';
import { useCommandForm } from '#web/platform/commands/useCommandForm.ts';
import { FormDialog } from '#web/ui/form/FormDialog.tsx';
import { TextInput } from '#web/ui/form/TextInput.tsx';

const mutation = graphql`
  mutation WriteDialogMutation($input: DirectMessageSendInput!) {
    directMessageSend(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

interface WriteDialogProps {
  recipientId: string;
  name: string;
  answered?: { id: string; subject: string };
  onClose: () => void;
}

export function WriteDialog({ recipientId, name, answered, onClose }: WriteDialogProps): ReactNode {
  const { t } = useTranslation('people');
  const form = useCommandForm<WriteDialogMutation>({
    keptAs: answered ? `reply to ${answered.id}` : `message to ${recipientId}`,
    mutation,
    schema: directMessageSendInput,
    values: { subject: answered?.subject ?? '', text: '' },
    fixed: { recipientId },
    success: t('write.done'),
    onDone: onClose,
  });
  return (
    <FormDialog
      title={t('write.title', { name })}
      submitLabel={t('write.submit')}
      form={form}
      onClose={onClose}
    >
      <TextInput name="subject" label={t('write.subject')} required />
      <TextInput name="text" label={t('write.text')} hint={t('write.hint')} rows={6} required />
    </FormDialog>
  );
}
