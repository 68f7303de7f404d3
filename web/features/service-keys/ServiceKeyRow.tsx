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
    viewerCanRevoke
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
  const { id, name, scopes, status, expiresAt, lastUsedAt, viewerCanRevoke, institution } =
    useFragment(fragment, serviceKey);
  const [revoke, isRevoking] = useCommand<ServiceKeyRowMutation>(mutation, {
    success: t('revoked'),
  });
  return (
    <Row
      title={name}
      details={[
        institution?.name ?? t('wholeAlliance'),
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
          <ConfirmButton
            color="error"
            label={t('revoke')}
            warning={t('revokeWarning')}
            loading={isRevoking}
            onConfirm={() => revoke({ id })}
          />
        )
      }
    >
      <Actions>
        {scopes.map((scope) => (
          <StatusChip key={scope} label={t(`scope.${scope}`)} />
        ))}
      </Actions>
    </Row>
  );
}
