import { DialogContentText } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql } from 'react-relay';
import { assertionReissueInput, assertionRevokeInput } from '#domain/assertions/contract.ts';
import type { SdgGrade } from '#domain/assertions/grades.ts';
import type { Sdg } from '#domain/sdgs/vocabulary.ts';
import type { CorrectionDialogsReissueMutation } from '#web/__generated__/CorrectionDialogsReissueMutation.graphql.ts';
import { useCommandForm } from '#web/platform/commands/useCommandForm.ts';
import { FormDialog } from '#web/ui/form/FormDialog.tsx';
import { ReasonDialog } from '#web/ui/form/ReasonDialog.tsx';
import { TextInput } from '#web/ui/form/TextInput.tsx';
import { GradeInputs, gradeValues } from './GradeInput.tsx';

const revoke = graphql`
  mutation CorrectionDialogsRevokeMutation($input: AssertionRevokeInput!) {
    assertionRevoke(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

const reissue = graphql`
  mutation CorrectionDialogsReissueMutation($input: AssertionReissueInput!) {
    assertionReissue(input: $input) {
      assertion {
        id
      }
      ...command_errors @relay(mask: false)
    }
  }
`;

interface DialogProps {
  id: string;
  onClose: () => void;
}

export function RevokeDialog({ id, onClose }: DialogProps): ReactNode {
  const { t } = useTranslation('assertions');
  return (
    <ReasonDialog
      title={t('revoke.submit')}
      hint={t('revoke.hint')}
      mutation={revoke}
      schema={assertionRevokeInput}
      fixed={{ id }}
      success={t('revoke.done')}
      onClose={onClose}
    />
  );
}

export function ReissueDialog({
  id,
  sdgs,
  grades,
  onClose,
}: DialogProps & { sdgs: readonly Sdg[]; grades: readonly SdgGrade[] }): ReactNode {
  const { t } = useTranslation(['assertions', 'common']);
  const form = useCommandForm<CorrectionDialogsReissueMutation>({
    mutation: reissue,
    schema: assertionReissueInput,
    values: { reason: '', grades: gradeValues(sdgs, grades) },
    fixed: { id },
    success: t('issue.done'),
    goTo: ({ assertion }) => `/badge/${assertion?.id ?? id}`,
    onDone: onClose,
  });
  return (
    <FormDialog
      title={t('reissue.action')}
      submitLabel={t('reissue.submit')}
      form={form}
      onClose={onClose}
    >
      <DialogContentText>{t('reissue.intro')}</DialogContentText>
      <GradeInputs sdgs={sdgs} />
      <TextInput
        name="reason"
        label={t('common:review.reason')}
        hint={t('revoke.hint')}
        rows={2}
        required
      />
    </FormDialog>
  );
}
