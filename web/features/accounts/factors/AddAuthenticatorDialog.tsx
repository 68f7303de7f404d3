import { Box, Link, Typography } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql } from 'react-relay';
import {
  type AuthenticatorSetup,
  beginAuthenticatorInput,
  codeInput,
} from '#domain/accounts/factors.ts';
import type { AddAuthenticatorDialogAddMutation } from '#web/__generated__/AddAuthenticatorDialogAddMutation.graphql.ts';
import type { AddAuthenticatorDialogBeginMutation } from '#web/__generated__/AddAuthenticatorDialogBeginMutation.graphql.ts';
import { useCommandForm } from '#web/platform/commands/useCommandForm.ts';
import { CopyField } from '#web/ui/CopyField.tsx';
import { FormDialog } from '#web/ui/form/FormDialog.tsx';
import { ActualPasswordField } from '../ActualPasswordField.tsx';
import { CodeField } from './CodeField.tsx';
import type { SetupProps } from './setup.ts';

const beginMutation = graphql`
  mutation AddAuthenticatorDialogBeginMutation($input: AuthenticatorBeginInput!) {
    authenticatorBegin(input: $input) {
      setup {
        secret
        uri
        picture
      }
      ...command_errors @relay(mask: false)
    }
  }
`;

const addMutation = graphql`
  mutation AddAuthenticatorDialogAddMutation($input: AuthenticatorAddInput!) {
    authenticatorAdd(input: $input) {
      recovery {
        codes
      }
      ...command_errors @relay(mask: false)
    }
  }
`;

const PICTURE = { width: 220, height: 220, alignSelf: 'center', imageRendering: 'pixelated' };

function CodeStep({
  setup,
  onAdded,
  onClose,
}: SetupProps & { setup: AuthenticatorSetup }): ReactNode {
  const { t } = useTranslation('security');
  const form = useCommandForm<AddAuthenticatorDialogAddMutation>({
    mutation: addMutation,
    schema: codeInput,
    values: { code: '' },
    isFleeting: true,
    showsSecret: true,
    success: t('factors.added'),
    onDone: ({ recovery }) => onAdded(recovery),
  });
  return (
    <FormDialog title={t('app.add')} submitLabel={t('app.finish')} form={form} onClose={onClose}>
      <Typography>
        {t('app.scan')}{' '}
        <Link component="a" href={setup.uri}>
          {t('app.open')}
        </Link>
      </Typography>
      <Box component="img" src={setup.picture} alt={t('app.picture')} sx={PICTURE} />
      <CopyField label={t('app.key')} value={setup.secret} />
      <CodeField hint={t('app.codeHint')} />
    </FormDialog>
  );
}

export function AddAuthenticatorDialog(props: SetupProps): ReactNode {
  const { t } = useTranslation('security');
  const [setup, setSetup] = useState<AuthenticatorSetup | null>();
  const form = useCommandForm<AddAuthenticatorDialogBeginMutation>({
    mutation: beginMutation,
    schema: beginAuthenticatorInput,
    values: { actualPassword: '' },
    changesNothing: true,
    onDone: (payload) => setSetup(payload.setup),
  });
  if (setup) return <CodeStep {...props} setup={setup} />;
  return (
    <FormDialog
      title={t('app.add')}
      submitLabel={t('continue')}
      form={form}
      onClose={props.onClose}
    >
      <Typography>{t('app.intro')}</Typography>
      {props.asksPassword && <ActualPasswordField />}
    </FormDialog>
  );
}
