import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql } from 'react-relay';
import { announcementSendInput } from '#domain/announcements/contract.ts';
import type { AnnouncementDialogMutation } from '#web/__generated__/AnnouncementDialogMutation.graphql.ts';
import { useCommandForm } from '#web/platform/commands/useCommandForm.ts';
import { FormDialog } from '#web/ui/form/FormDialog.tsx';
import { TextInput } from '#web/ui/form/TextInput.tsx';

const mutation = graphql`
  mutation AnnouncementDialogMutation($input: AnnouncementSendInput!) {
    announcementSend(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

export function AnnouncementDialog({
  activityId,
  enrollmentIds,
  onClose,
}: {
  activityId: string;
  /** Without them, it goes to all participants. */
  enrollmentIds?: string[];
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation('announcements');
  const form = useCommandForm<AnnouncementDialogMutation>({
    mutation,
    schema: announcementSendInput,
    values: { subject: '', body: '' },
    fixed: { activityId, enrollmentIds },
    success: t('sent'),
    onDone: onClose,
  });
  return (
    <FormDialog
      title={t(enrollmentIds ? 'writeToSelected' : 'write')}
      submitLabel={t('send')}
      form={form}
      onClose={onClose}
    >
      <TextInput name="subject" label={t('subject')} required />
      <TextInput
        name="body"
        label={t('body')}
        hint={enrollmentIds ? t('selectedHint', { total: enrollmentIds.length }) : t('hint')}
        rows={6}
        required
      />
    </FormDialog>
  );
}
