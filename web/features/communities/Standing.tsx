import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { JoinStatus } from '#domain/communities/vocabulary.ts';
import { ConfirmButton } from '#web/ui/ConfirmButton.tsx';
import { StatusChip } from '#web/ui/StatusChip.tsx';
import { JOIN_TONES } from './tones.ts';
import { useLeave } from './useLeave.ts';

/** Where the viewer stands with a community. A request that waits can be withdrawn. */
export function Standing({
  communityId,
  status,
  isMuted,
}: {
  communityId: string;
  status: JoinStatus;
  isMuted: boolean;
}): ReactNode {
  const { t } = useTranslation('communities');
  const [withdraw, isWithdrawing] = useLeave('withdraw');
  return (
    <>
      <StatusChip label={t(`standing.${status}`)} tone={JOIN_TONES[status]} />
      {isMuted && <StatusChip label={t('mute.is')} />}
      {status === 'Pending' && (
        <ConfirmButton
          label={t('withdraw.label')}
          warning={t('withdraw.warning')}
          loading={isWithdrawing}
          onConfirm={() => withdraw({ communityId })}
        />
      )}
    </>
  );
}
