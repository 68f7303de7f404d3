import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import type { InvitationStatus } from '#domain/communities/vocabulary.ts';
import type { InvitationRow_invitation$key } from '#web/__generated__/InvitationRow_invitation.graphql.ts';
import type { InvitationRowRevokeMutation } from '#web/__generated__/InvitationRowRevokeMutation.graphql.ts';
import { useCommand } from '#web/platform/commands/useCommand.ts';
import { formatMoment } from '#web/platform/i18n/dates.ts';
import { ConfirmButton } from '#web/ui/ConfirmButton.tsx';
import { CopyField } from '#web/ui/CopyField.tsx';
import { Row } from '#web/ui/lists/Rows.tsx';
import { StatusChip, type Tone } from '#web/ui/StatusChip.tsx';
import { useFullName } from '../../users/useFullName.ts';

const fragment = graphql`
  fragment InvitationRow_invitation on Invitation {
    id
    kind
    status
    email
    url
    maxUses
    useCount
    expiresAt
    viewerCanRevoke
    invitee {
      ...useFullName_user
    }
    inviter {
      ...useFullName_user
    }
  }
`;

const mutation = graphql`
  mutation InvitationRowRevokeMutation($input: InvitationRevokeInput!) {
    invitationRevoke(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

const TONES: Partial<Record<InvitationStatus, Tone>> = { Open: 'info', Used: 'success' };

export function InvitationRow({
  invitation,
}: {
  invitation: InvitationRow_invitation$key;
}): ReactNode {
  const { t } = useTranslation('invitations');
  const fullName = useFullName();
  const { id, kind, status, email, url, invitee, inviter, maxUses, useCount, ...data } =
    useFragment(fragment, invitation);
  const [revoke, isRevoking] = useCommand<InvitationRowRevokeMutation>(mutation, {
    success: t('revoke.done'),
  });
  return (
    <Row
      title={email ?? (invitee ? fullName(invitee) : t(`kinds.${kind}`))}
      details={[
        inviter && t('by', { name: fullName(inviter) }),
        kind === 'Link' && t(maxUses ? 'link.usesOf' : 'link.uses', { useCount, maxUses }),
        status === 'Open' && t('until', { moment: formatMoment(data.expiresAt) }),
      ]}
      status={<StatusChip label={t(`statuses.${status}`)} tone={TONES[status]} />}
      actions={
        data.viewerCanRevoke && (
          <ConfirmButton
            color="error"
            label={t('revoke.label')}
            warning={t('revoke.warning')}
            loading={isRevoking}
            onConfirm={() => revoke({ id })}
          />
        )
      }
    >
      {url && <CopyField label={t('link.address')} value={url} />}
    </Row>
  );
}
