import { Typography } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import { useRevalidator } from 'react-router';
import type { FactorsPanel_query$key } from '#web/__generated__/FactorsPanel_query.graphql.ts';
import type { FactorsPanelRemoveMutation } from '#web/__generated__/FactorsPanelRemoveMutation.graphql.ts';
import type { FactorsPanelRenewMutation } from '#web/__generated__/FactorsPanelRenewMutation.graphql.ts';
import { useCommand } from '#web/platform/commands/useCommand.ts';
import { formatDay, formatMoment } from '#web/platform/i18n/dates.ts';
import { ConfirmButton } from '#web/ui/ConfirmButton.tsx';
import { DialogButton } from '#web/ui/DialogButton.tsx';
import { Row, Rows } from '#web/ui/lists/Rows.tsx';
import { Actions } from '#web/ui/Page.tsx';
import { Panel } from '#web/ui/Panel.tsx';
import { AddAuthenticatorDialog } from './AddAuthenticatorDialog.tsx';
import { AddPasskeyDialog } from './AddPasskeyDialog.tsx';
import { RecoveryCodesDialog } from './RecoveryCodesDialog.tsx';
import type { SetupProps } from './setup.ts';

const fragment = graphql`
  fragment FactorsPanel_query on Query {
    viewer @required(action: THROW) {
      id
      hasPassword
    }
    factors @required(action: THROW) {
      recoveryCodesLeft
      items {
        factorId
        kind
        name
        addedAt
        lastUsedAt
      }
    }
  }
`;

const removeMutation = graphql`
  mutation FactorsPanelRemoveMutation($input: FactorRemoveInput!) {
    factorRemove(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

const renewMutation = graphql`
  mutation FactorsPanelRenewMutation($input: RecoveryCodesRenewInput!) {
    recoveryCodesRenew(input: $input) {
      recovery {
        codes
      }
      ...command_errors @relay(mask: false)
    }
  }
`;

export function FactorsPanel({ query }: { query: FactorsPanel_query$key }): ReactNode {
  const { t } = useTranslation('security');
  const { viewer, factors } = useFragment(fragment, query);
  const { items, recoveryCodesLeft } = factors;
  const { revalidate } = useRevalidator();
  const [codes, setCodes] = useState<readonly string[]>([]);
  const [remove, isRemoving] = useCommand<FactorsPanelRemoveMutation>(removeMutation, {
    success: t('factors.removed'),
  });
  const [renew, isRenewing] = useCommand<FactorsPanelRenewMutation>(renewMutation, {
    showsSecret: true,
    onDone: ({ recovery }) => setCodes(recovery?.codes ?? []),
  });
  const setupProps = (close: () => void): SetupProps => ({
    asksPassword: viewer.hasPassword === true && items.length === 0,
    onClose: close,
    onAdded(recovery) {
      // Only a first factor comes with codes, whose dialog loads the screen again.
      if (recovery?.codes.length) setCodes(recovery.codes);
      else void revalidate();
      close();
    },
  });
  const hasApp = items.some(({ kind }) => kind === 'Authenticator');

  return (
    <Panel title={t('factors.title')}>
      <Typography color="textSecondary">
        {t(items.length > 0 ? 'factors.on' : 'factors.off')}
      </Typography>
      {items.length > 0 && (
        <Rows>
          {items.map(({ factorId, name, addedAt, lastUsedAt }) => (
            <Row
              key={factorId}
              title={name ?? t('app.title')}
              details={[
                name && t('passkey.title'),
                t('factors.addedOn', { day: formatDay(addedAt) }),
                lastUsedAt && t('factors.usedAt', { moment: formatMoment(lastUsedAt) }),
              ]}
              actions={
                <ConfirmButton
                  color="error"
                  loading={isRemoving}
                  label={t('factors.remove')}
                  warning={t(
                    items.length > 1 ? 'factors.removeWarning' : 'factors.removeLastWarning',
                  )}
                  onConfirm={() => remove({ factorId })}
                />
              }
            />
          ))}
          <Row
            title={t('recovery.title')}
            details={[t('recovery.left', { left: recoveryCodesLeft })]}
            actions={
              <ConfirmButton
                loading={isRenewing}
                label={t('recovery.renew')}
                warning={t('recovery.renewWarning')}
                onConfirm={() => renew({ id: viewer.id })}
              />
            }
          />
        </Rows>
      )}
      <Actions>
        <DialogButton variant="contained" label={t('passkey.add')}>
          {(close) => <AddPasskeyDialog {...setupProps(close)} />}
        </DialogButton>
        <DialogButton variant="outlined" label={t(hasApp ? 'app.replace' : 'app.add')}>
          {(close) => <AddAuthenticatorDialog {...setupProps(close)} />}
        </DialogButton>
      </Actions>
      {codes.length > 0 && <RecoveryCodesDialog codes={codes} onClose={() => setCodes([])} />}
    </Panel>
  );
}
