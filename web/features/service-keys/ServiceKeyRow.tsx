import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import type { ServiceKeyRow_serviceKey$key } from '#web/__generated__/ServiceKeyRow_serviceKey.graphql.ts';
import type { ServiceKeyRowMutation } from '#web/__generated__/ServiceKeyRowMutation.graphql.ts';
import { useCommand } from '#web/platform/commands/useCommand.ts';
import { formatLastDay, formatMoment } from '#web/platform/i18n/dates.ts';
import { ConfirmButton } from '#web/ui/ConfirmButton.tsx';
import { Row } from '#web/ui/lists/Rows.tsx';
import { Actions } from '#web/ui/Page.tsx';
import { StatusChip } from '#web/ui/StatusChip.tsx';

const fragment = graphql`
  fragment ServiceKeyRow_serviceKey on ServiceKey {
    id
    name
    scopes
    status
    expiresAt
    lastUsedAt
    isForOwnStudents
    viewerCanRevoke
    webhook {
      failingSince
      offReason
    }
    institution {
      name
    }
  }
`;

const mutation = graphql`
  mutation ServiceKeyRowMutation($input: ServiceKeyRevokeInput!) {
    serviceKeyRevoke(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

export function ServiceKeyRow({
  serviceKey,
}: {
  serviceKey: ServiceKeyRow_serviceKey$key;
}): ReactNode {
  const { t } = useTranslation('serviceKeys');
  const {
    id,
    name,
    scopes,
    status,
    expiresAt,
    lastUsedAt,
    viewerCanRevoke,
    institution,
    isForOwnStudents,
    webhook,
  } = useFragment(fragment, serviceKey);
  const [revoke, isRevoking] = useCommand<ServiceKeyRowMutation>(mutation, {
    success: t('revoked'),
  });
  return (
    <Row
      title={name}
      href={`/dashboard/serviceKeys/${id}`}
      details={[
        institution?.name ?? t('wholeAlliance'),
        isForOwnStudents && t('ownStudents'),
        lastUsedAt ? t('lastUsed', { moment: formatMoment(lastUsedAt) }) : t('neverUsed'),
        expiresAt && t('expires', { moment: formatLastDay(expiresAt) }),
      ]}
      status={
        <StatusChip
          label={t(`status.${status}`)}
          tone={status === 'Active' ? 'success' : 'default'}
        />
      }
      actions={
        viewerCanRevoke && (
          <>
            <Button href={`/dashboard/serviceKeys/${id}`}>{t('webhook.title')}</Button>
            <ConfirmButton
              color="error"
              label={t('revoke')}
              warning={t('revokeWarning')}
              loading={isRevoking}
              onConfirm={() => revoke({ id })}
            />
          </>
        )
      }
    >
      <Actions>
        {scopes.map((scope) => (
          <StatusChip key={scope} label={t(`scope.${scope}`)} />
        ))}
        {webhook && status === 'Active' && (
          <StatusChip
            label={t(
              `webhook.${webhook.offReason ? 'off' : webhook.failingSince ? 'failing' : 'on'}`,
            )}
            tone={webhook.offReason || webhook.failingSince ? 'warning' : 'success'}
          />
        )}
      </Actions>
    </Row>
  );
}
