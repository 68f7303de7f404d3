import { DialogContentText } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import { assertionIssueInput } from '#domain/assertions/contract.ts';
import type { IssueDialog_enrollment$key } from '#web/__generated__/IssueDialog_enrollment.graphql.ts';
import type { IssueDialogMutation } from '#web/__generated__/IssueDialogMutation.graphql.ts';
import { useCommandForm } from '#web/platform/commands/useCommandForm.ts';
import { FormDialog } from '#web/ui/form/FormDialog.tsx';
import { GradeInputs, gradeValues } from './GradeInput.tsx';

/* oxlint-disable relay/unused-fields -- the grades become the form's values. */
const fragment = graphql`
  fragment IssueDialog_enrollment on Enrollment {
    id
    grades {
      sdg
      grade
    }
    applicant {
      name
      surname
    }
    activity {
      sdgs
    }
  }
`;

const mutation = graphql`
  mutation IssueDialogMutation($input: AssertionIssueInput!) {
    assertionIssue(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

export function IssueDialog({
  enrollment,
  onClose,
}: {
  enrollment: IssueDialog_enrollment$key;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation('assertions');
  const { id, applicant, activity, grades } = useFragment(fragment, enrollment);
  const sdgs = activity?.sdgs ?? [];
  const form = useCommandForm<IssueDialogMutation>({
    mutation,
    schema: assertionIssueInput,
    values: { grades: gradeValues(sdgs, grades) },
    fixed: { enrollmentId: id },
    success: t('issue.done'),
    onDone: onClose,
  });
  return (
    <FormDialog
      title={t('issue.title', { name: [applicant?.name, applicant?.surname].join(' ') })}
      submitLabel={t('issue.submit')}
      form={form}
      onClose={onClose}
    >
      <DialogContentText>{t('issue.intro')}</DialogContentText>
      <GradeInputs sdgs={sdgs} />
    </FormDialog>
  );
}
