import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql } from 'react-relay';
import { codeInput } from '#domain/accounts/factors.ts';
import type { ProofDialogCodeMutation } from '#web/__generated__/ProofDialogCodeMutation.graphql.ts';
import type { ProofDialogPasskeyMutation } from '#web/__generated__/ProofDialogPasskeyMutation.graphql.ts';
import { answerProof } from '#web/platform/commands/proof.ts';
import { useSend } from '#web/platform/commands/useCommand.ts';
import { useCommandForm } from '#web/platform/commands/useCommandForm.ts';
import { FormDialog } from '#web/ui/form/FormDialog.tsx';
import { CodeField } from './CodeField.tsx';
import { PasskeyButton } from './PasskeyButton.tsx';

const codeMutation = graphql`
  mutation ProofDialogCodeMutation($input: AccountProveWithCodeInput!) {
    accountProveWithCode(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

const passkeyMutation = graphql`
  mutation ProofDialogPasskeyMutation($input: AccountProveWithPasskeyInput!) {
    accountProveWithPasskey(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

const PROVING = { changesNothing: true, onDone: () => answerProof(true) };

export function ProofDialog(): ReactNode {
  const { t } = useTranslation('accounts');
  const prove = useSend<ProofDialogPasskeyMutation>(passkeyMutation, PROVING);
  const form = useCommandForm<ProofDialogCodeMutation>({
    ...PROVING,
    mutation: codeMutation,
    schema: codeInput,
    values: { code: '' },
    isFleeting: true,
  });
  return (
    <FormDialog
      title={t('proof.title')}
      submitLabel={t('proof.submit')}
      form={form}
      onClose={() => answerProof(false)}
    >
      <Typography>{t('proof.intro')}</Typography>
      <PasskeyButton label={t('proof.withPasskey')} send={prove} />
      <CodeField />
    </FormDialog>
  );
}
