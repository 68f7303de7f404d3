import { Alert, Typography } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql } from 'react-relay';
import { beginPasskeyInput } from '#domain/accounts/factors.ts';
import type { AddPasskeyDialogAddMutation } from '#web/__generated__/AddPasskeyDialogAddMutation.graphql.ts';
import type { AddPasskeyDialogBeginMutation } from '#web/__generated__/AddPasskeyDialogBeginMutation.graphql.ts';
import { useSend } from '#web/platform/commands/useCommand.ts';
import { useCommandForm } from '#web/platform/commands/useCommandForm.ts';
import { translateProblem } from '#web/platform/i18n/problems.ts';
import { FormDialog } from '#web/ui/form/FormDialog.tsx';
import { TextInput } from '#web/ui/form/TextInput.tsx';
import { ActualPasswordField } from '../ActualPasswordField.tsx';
import { makePasskey } from './ceremonies.ts';
import type { SetupProps } from './setup.ts';

const beginMutation = graphql`
  mutation AddPasskeyDialogBeginMutation($input: PasskeyBeginInput!) {
    passkeyBegin(input: $input) {
      challenge {
        options
        origin
      }
      ...command_errors @relay(mask: false)
    }
  }
`;

const addMutation = graphql`
  mutation AddPasskeyDialogAddMutation($input: PasskeyAddInput!) {
    passkeyAdd(input: $input) {
      recovery {
        codes
      }
      ...command_errors @relay(mask: false)
    }
  }
`;

export function AddPasskeyDialog({ asksPassword, onAdded, onClose }: SetupProps): ReactNode {
  const { t } = useTranslation('security');
  const [failure, setFailure] = useState<string>();
  // Kept after a lost answer. The passkey may have been added, and that answer holds the recovery codes.
  const [unanswered, setUnanswered] = useState<{ response: string }>();
  const add = useSend<AddPasskeyDialogAddMutation>(addMutation, {
    showsSecret: true,
    success: t('factors.added'),
    onDone: ({ recovery }) => onAdded(recovery),
  });

  async function finish(made: Awaited<ReturnType<typeof makePasskey>>): Promise<void> {
    if ('failure' in made) return setFailure(made.failure);
    const [problem] = await add(made);
    setUnanswered(problem?.code === 'UNAVAILABLE' ? made : undefined);
    setFailure(problem && translateProblem(problem));
  }

  const form = useCommandForm<AddPasskeyDialogBeginMutation>({
    mutation: beginMutation,
    schema: beginPasskeyInput,
    values: { name: '', actualPassword: '' },
    changesNothing: true,
    onDone({ challenge }) {
      setFailure(undefined);
      if (unanswered) void finish(unanswered);
      else if (challenge)
        void makePasskey({ options: challenge.options, origin: challenge.origin }).then(finish);
    },
  });
  return (
    <FormDialog title={t('passkey.add')} submitLabel={t('continue')} form={form} onClose={onClose}>
      <Typography>{t('passkey.intro')}</Typography>
      <TextInput name="name" label={t('passkey.name')} hint={t('passkey.nameHint')} required />
      {asksPassword && <ActualPasswordField />}
      {failure && <Alert severity="error">{failure}</Alert>}
    </FormDialog>
  );
}
