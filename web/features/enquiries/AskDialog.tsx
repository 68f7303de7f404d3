import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useLazyLoadQuery } from 'react-relay';
import { enquirySendInput } from '#domain/enquiries/contract.ts';
import type { AskDialogMutation } from '#web/__generated__/AskDialogMutation.graphql.ts';
import type { AskDialogQuery } from '#web/__generated__/AskDialogQuery.graphql.ts';
import { useCommandForm } from '#web/platform/commands/useCommandForm.ts';
import { FormDialog } from '#web/ui/form/FormDialog.tsx';
import { TextInput } from '#web/ui/form/TextInput.tsx';
import { Exchange } from './Exchange.tsx';

const query = graphql`
  query AskDialogQuery($activityId: ID!) {
    enquiries(last: 20, sortDirection: Ascending, filter: { activityId: $activityId }) {
      nodes {
        id
        ...Exchange_enquiry
      }
    }
  }
`;

const mutation = graphql`
  mutation AskDialogMutation($input: EnquirySendInput!) {
    enquirySend(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

/** The viewer's earlier questions about an activity, and a box for the next. */
export function AskDialog({
  activityId,
  onClose,
}: {
  activityId: string;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation('activities');
  const { enquiries } = useLazyLoadQuery<AskDialogQuery>(
    query,
    { activityId },
    { fetchPolicy: 'network-only' },
  );
  const form = useCommandForm<AskDialogMutation>({
    keptAs: `question about ${activityId}`,
    mutation,
    schema: enquirySendInput,
    values: { question: '' },
    fixed: { activityId },
    success: t('enquiries.sent'),
    onDone: onClose,
  });
  return (
    <FormDialog
      title={t('enquiries.ask')}
      submitLabel={t('enquiries.send')}
      form={form}
      onClose={onClose}
    >
      {enquiries?.nodes.map((enquiry) => (
        <Exchange key={enquiry.id} enquiry={enquiry} />
      ))}
      <TextInput
        name="question"
        label={t('enquiries.question')}
        hint={t('enquiries.hint')}
        rows={4}
        required
      />
    </FormDialog>
  );
}
