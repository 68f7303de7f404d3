import { Alert, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, usePreloadedQuery } from 'react-relay';
import type { IssuerPageQuery } from '#web/__generated__/IssuerPageQuery.graphql.ts';
import { useCommand } from '#web/platform/commands/useCommand.ts';
import { formatDay } from '#web/platform/i18n/dates.ts';
import type { ScreenProps } from '#web/platform/routing/screen.tsx';
import { ConfirmButton } from '#web/ui/ConfirmButton.tsx';
import { DashboardPage } from '#web/ui/DashboardPage.tsx';
import { Facts } from '#web/ui/Facts.tsx';
import { Row, Rows } from '#web/ui/lists/Rows.tsx';
import { NotAllowed } from '#web/ui/NotFound.tsx';
import { Actions } from '#web/ui/Page.tsx';
import { Panel } from '#web/ui/Panel.tsx';

const query = graphql`
  query IssuerPageQuery @preloadable {
    issuer {
      did
      publicUrl
      isAddressConfirmed
      keys {
        publicKey
        createdAt
        retiredAt
        disownedAt
      }
    }
  }
`;

const confirmMutation = graphql`
  mutation IssuerPageConfirmMutation($input: IssuerConfirmAddressInput!) {
    issuerConfirmAddress(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

const rotateMutation = graphql`
  mutation IssuerPageRotateMutation($input: IssuerRotateKeyInput!) {
    issuerRotateKey(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

export function IssuerPage({ queryRef }: ScreenProps<IssuerPageQuery>): ReactNode {
  const { t } = useTranslation(['assertions', 'common']);
  const { issuer } = usePreloadedQuery<IssuerPageQuery>(query, queryRef);
  const [confirm, isConfirming] = useCommand(confirmMutation, { success: t('signing.confirmed') });
  const [rotate, isRotating] = useCommand(rotateMutation, { success: t('signing.rotated') });
  if (!issuer) return <NotAllowed />;

  const { did, publicUrl, isAddressConfirmed, keys } = issuer;
  return (
    <DashboardPage title={t('common:pages.issuer')} intro={t('signing.intro')}>
      <Panel>
        <Facts
          facts={[
            [t('signing.address'), publicUrl],
            [t('signing.identity'), did],
          ]}
        />
        {!publicUrl.startsWith('https:') && <Alert severity="info">{t('signing.notHttps')}</Alert>}
        <Alert severity={isAddressConfirmed ? 'success' : 'warning'}>
          {t(isAddressConfirmed ? 'signing.confirmed' : 'signing.unconfirmed')}
        </Alert>
        {!isAddressConfirmed && (
          <Actions>
            <ConfirmButton
              variant="contained"
              label={t('signing.confirm')}
              warning={t('signing.confirmWarning', { publicUrl })}
              loading={isConfirming}
              onConfirm={() => confirm({ publicUrl })}
            />
          </Actions>
        )}
      </Panel>
      <Typography variant="h3" component="h2">
        {t('signing.keys')}
      </Typography>
      <Rows>
        {keys.map(({ publicKey, createdAt, retiredAt, disownedAt }) => (
          <Row
            key={publicKey}
            title={
              retiredAt
                ? t('signing.retired', { date: formatDay(retiredAt) })
                : t('signing.current')
            }
            details={[
              t('signing.made', { date: formatDay(createdAt) }),
              disownedAt && t('signing.disowned', { date: formatDay(disownedAt) }),
              publicKey,
            ]}
            actions={
              !retiredAt && (
                <ConfirmButton
                  variant="outlined"
                  label={t('signing.rotate')}
                  warning={t('signing.rotateWarning')}
                  loading={isRotating}
                  onConfirm={() => rotate({ publicKey })}
                />
              )
            }
          />
        ))}
      </Rows>
    </DashboardPage>
  );
}
