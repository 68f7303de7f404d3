import { Alert } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import { communityJoinInput } from '#domain/communities/inputs.ts';
import type { JoinDialog_community$key } from '#web/__generated__/JoinDialog_community.graphql.ts';
import type { JoinDialogMutation } from '#web/__generated__/JoinDialogMutation.graphql.ts';
import { useCommandForm } from '#web/platform/commands/useCommandForm.ts';
import { TermsInput } from '#web/ui/form/CheckInput.tsx';
import { FormDialog } from '#web/ui/form/FormDialog.tsx';
import { TextInput } from '#web/ui/form/TextInput.tsx';

const fragment = graphql`
  fragment JoinDialog_community on Community {
    id
    name
    requiresJoinValidation
    viewerIsInvited
  }
`;

const mutation = graphql`
  mutation JoinDialogMutation($input: CommunityJoinInput!) {
    communityJoin(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

export function JoinDialog({
  community,
  onClose,
}: {
  community: JoinDialog_community$key;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation('communities');
  const { id, name, requiresJoinValidation, viewerIsInvited } = useFragment(fragment, community);
  const isDecided = requiresJoinValidation && !viewerIsInvited;
  const form = useCommandForm<JoinDialogMutation>({
    mutation,
    schema: communityJoinInput,
    values: { reason: '', acceptedTerms: false },
    fixed: { communityId: id },
    success: t(isDecided ? 'join.requested' : 'join.joined', { name }),
    onDone: onClose,
  });
  return (
    <FormDialog
      title={t('join.title', { name })}
      submitLabel={t('join.submit')}
      form={form}
      onClose={onClose}
    >
      {isDecided && <Alert severity="info">{t('join.needsValidation')}</Alert>}
      <TextInput name="reason" label={t('join.reason')} rows={3} />
      <TermsInput />
    </FormDialog>
  );
}
