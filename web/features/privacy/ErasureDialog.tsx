import { Dialog, DialogContent, DialogTitle } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useLazyLoadQuery } from 'react-relay';
import type { ErasureDialogQuery } from '#web/__generated__/ErasureDialogQuery.graphql.ts';
import { ErasureForm, type ErasureTarget } from './ErasureForm.tsx';
import { Handovers } from './Handovers.tsx';

const query = graphql`
  query ErasureDialogQuery($userId: ID!) {
    viewer {
      hasPassword
    }
    erasureBlockers(userId: $userId) {
      ...Handovers_blockers
    }
  }
`;

/** Asks first or, while the account has duties, says which to hand over. */
export function ErasureDialog(target: ErasureTarget): ReactNode {
  const { t } = useTranslation('privacy');
  const { viewer, erasureBlockers } = useLazyLoadQuery<ErasureDialogQuery>(
    query,
    { userId: target.id },
    { fetchPolicy: 'network-only' },
  );
  const isBlocked = erasureBlockers && erasureBlockers.length > 0;
  return (
    <Dialog open onClose={(_, reason) => reason !== 'backdropClick' && target.onClose()}>
      <DialogTitle>{t(isBlocked ? 'handover.title' : 'erasure.question')}</DialogTitle>
      <DialogContent>
        {isBlocked ? (
          <Handovers blockers={erasureBlockers} onClose={target.onClose} />
        ) : (
          <ErasureForm {...target} hasPassword={viewer?.hasPassword === true} />
        )}
      </DialogContent>
    </Dialog>
  );
}
