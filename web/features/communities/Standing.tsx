import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { JoinStatus } from '#domain/communities/vocabulary.ts';
import { StatusChip } from '#web/ui/StatusChip.tsx';
import { LeaveButton } from './LeaveButton.tsx';
import { JOIN_TONES } from './tones.ts';

interface StandingProps {
  communityId: string;
  status: JoinStatus;
  canLeave: boolean;
}

/** Where the viewer stands with a community, and the way out of it. */
export function Standing({ communityId, status, canLeave }: StandingProps): ReactNode {
  const { t } = useTranslation('communities');
  return (
    <>
      <StatusChip label={t(`standing.${status}`)} tone={JOIN_TONES[status]} />
      {canLeave && <LeaveButton communityId={communityId} isPending={status === 'Pending'} />}
      {status === 'Accepted' && !canLeave && (
        <Typography variant="body2" color="textSecondary">
          {t('leave.lastOwner')}
        </Typography>
      )}
    </>
  );
}
