import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import { enrollmentAnnotateInput } from '#domain/enrollments/inputs.ts';
import type {
  NotesButton_enrollment$data,
  NotesButton_enrollment$key,
} from '#web/__generated__/NotesButton_enrollment.graphql.ts';
import type { NotesButtonMutation } from '#web/__generated__/NotesButtonMutation.graphql.ts';
import { useCommandForm } from '#web/platform/commands/useCommandForm.ts';
import { DialogButton } from '#web/ui/DialogButton.tsx';
import { FormDialog } from '#web/ui/form/FormDialog.tsx';
import { TextInput } from '#web/ui/form/TextInput.tsx';

const fragment = graphql`
  fragment NotesButton_enrollment on Enrollment {
    id
    version
    notesVersion
    organiserNotes
    viewerCanAnnotate
  }
`;

const mutation = graphql`
  mutation NotesButtonMutation($input: EnrollmentAnnotateInput!) {
    enrollmentAnnotate(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

function NotesDialog({
  enrollment,
  onClose,
}: {
  enrollment: NotesButton_enrollment$data;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation(['enrollments', 'common']);
  // The version stays with the notes that were opened, even if the list is loaded again meanwhile.
  const [{ id, version, notesVersion, organiserNotes }] = useState(enrollment);
  const form = useCommandForm<NotesButtonMutation>({
    mutation,
    schema: enrollmentAnnotateInput,
    values: { organiserNotes },
    fixed: { id, expectedVersion: version, expectedNotesVersion: notesVersion ?? undefined },
    success: t('common:form.saved'),
    onDone: onClose,
  });
  return (
    <FormDialog
      title={t('privateNotes.label')}
      submitLabel={t('privateNotes.save')}
      form={form}
      onClose={onClose}
    >
      <TextInput name="organiserNotes" label={t('notes')} hint={t('privateNotes.hint')} rows={4} />
    </FormDialog>
  );
}

export function NotesButton({ enrollment }: { enrollment: NotesButton_enrollment$key }): ReactNode {
  const { t } = useTranslation('enrollments');
  const data = useFragment(fragment, enrollment);
  return (
    data.viewerCanAnnotate && (
      <DialogButton size="small" label={t('privateNotes.label')}>
        {(close) => <NotesDialog enrollment={data} onClose={close} />}
      </DialogButton>
    )
  );
}
