import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import { enrollmentApplyInput } from '#domain/enrollments/inputs.ts';
import type { ApplyDialog_activity$key } from '#web/__generated__/ApplyDialog_activity.graphql.ts';
import type { ApplyDialogMutation } from '#web/__generated__/ApplyDialogMutation.graphql.ts';
import { useCommandForm } from '#web/platform/commands/useCommandForm.ts';
import { TermsInput } from '#web/ui/form/CheckInput.tsx';
import { FileInput } from '#web/ui/form/FileInput.tsx';
import { FormDialog } from '#web/ui/form/FormDialog.tsx';
import { TextInput } from '#web/ui/form/TextInput.tsx';

const fragment = graphql`
  fragment ApplyDialog_activity on Activity {
    id
    title
  }
`;

const mutation = graphql`
  mutation ApplyDialogMutation($input: EnrollmentApplyInput!) {
    enrollmentApply(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

export function ApplyDialog({
  activity,
  onClose,
}: {
  activity: ApplyDialog_activity$key;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation('enrollments');
  const { id, title } = useFragment(fragment, activity);
  const form = useCommandForm<ApplyDialogMutation>({
    mutation,
    schema: enrollmentApplyInput,
    values: { reason: '', notes: '', fileId: null, acceptedTerms: false },
    fixed: { activityId: id },
    success: t('apply.done'),
    onDone: onClose,
  });
  return (
    <FormDialog
      title={t('apply.title', { title })}
      submitLabel={t('apply.submit')}
      form={form}
      onClose={onClose}
    >
      <TextInput name="reason" label={t('reason')} hint={t('apply.reasonHint')} rows={4} required />
      <TextInput name="notes" label={t('notes')} hint={t('apply.notesHint')} rows={2} />
      <FileInput name="fileId" label={t('file')} purpose="ApplicationArchive" />
      <TermsInput />
    </FormDialog>
  );
}
