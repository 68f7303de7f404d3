import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql } from 'react-relay';
import { bulkIssueStartInput } from '#domain/assertions/bulk-issue.ts';
import type { Sdg } from '#domain/sdgs/vocabulary.ts';
import type { BulkIssueFormMutation } from '#web/__generated__/BulkIssueFormMutation.graphql.ts';
import { useCommandForm } from '#web/platform/commands/useCommandForm.ts';
import { Form, SubmitButton } from '#web/ui/form/Form.tsx';
import { GradeInputs, gradeValues } from './GradeInput.tsx';

const mutation = graphql`
  mutation BulkIssueFormMutation($input: BulkIssueStartInput!) {
    bulkIssueStart(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

/** `sdgs` is empty when everyone has grades of their own. */
export function BulkIssueForm({
  activityId,
  sdgs,
}: {
  activityId: string;
  sdgs: readonly Sdg[];
}): ReactNode {
  const { t } = useTranslation('assertions');
  const form = useCommandForm<BulkIssueFormMutation>({
    mutation,
    schema: bulkIssueStartInput,
    values: { grades: gradeValues(sdgs) },
    fixed: { activityId },
  });
  return (
    <Form form={form} actions={<SubmitButton>{t('issue.submit')}</SubmitButton>}>
      {sdgs.length > 0 && <Typography>{t('bulk.commonGrades')}</Typography>}
      <GradeInputs sdgs={sdgs} />
    </Form>
  );
}
