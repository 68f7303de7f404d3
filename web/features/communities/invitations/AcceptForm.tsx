import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql } from 'react-relay';
import { invitationAcceptInput } from '#domain/communities/invitation-contract.ts';
import type { AcceptFormMutation } from '#web/__generated__/AcceptFormMutation.graphql.ts';
import { showToast } from '#web/platform/commands/notices.ts';
import { useCommandForm } from '#web/platform/commands/useCommandForm.ts';
import { TermsInput } from '#web/ui/form/CheckInput.tsx';
import { Form, SubmitButton } from '#web/ui/form/Form.tsx';

const mutation = graphql`
  mutation AcceptFormMutation($input: InvitationAcceptInput!) {
    invitationAccept(input: $input) {
      community {
        viewerJoinStatus
      }
      ...command_errors @relay(mask: false)
    }
  }
`;

export function AcceptForm({
  token,
  communityId,
  name,
}: {
  token: string;
  communityId: string;
  name: string;
}): ReactNode {
  const { t } = useTranslation('communities');
  const form = useCommandForm<AcceptFormMutation>({
    mutation,
    schema: invitationAcceptInput,
    values: { acceptedTerms: false },
    fixed: { token },
    isFleeting: true,
    goTo: () => `/community/${communityId}`,
    onDone({ community }) {
      const isWaiting = community?.viewerJoinStatus === 'Pending';
      showToast('success', t(isWaiting ? 'join.requested' : 'join.joined', { name }));
    },
  });
  return (
    <Form
      form={form}
      actions={
        <SubmitButton fullWidth size="large">
          {t('join.invited')}
        </SubmitButton>
      }
    >
      <TermsInput />
    </Form>
  );
}
