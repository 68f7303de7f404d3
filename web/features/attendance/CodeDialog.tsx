import { Button, Dialog, DialogActions, DialogContent, Typography } from '@mui/material';
import { type ReactNode, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { fetchQuery, graphql, useRelayEnvironment } from 'react-relay';
import type { OfOccasion } from '#domain/attendance/inputs.ts';
import type { CodeDialogQuery } from '#web/__generated__/CodeDialogQuery.graphql.ts';
import { DialogHeading } from '#web/ui/DialogHeading.tsx';

const query = graphql`
  query CodeDialogQuery($activityId: ID!, $occasionId: ID!) {
    checkInCode(activityId: $activityId, occasionId: $occasionId) {
      digits
      secondsLeft
    }
  }
`;

const RETRY_SECONDS = 5;

type Shown = { digits: string } | 'loading' | 'over' | 'failed';

/** Asks again when the server says that the code changes, so this device's clock does not matter. */
function useCode({ activityId, occasionId }: OfOccasion): Shown {
  const environment = useRelayEnvironment();
  const [answer, setAnswer] = useState({ shown: 'loading' as Shown, waitSeconds: 0 });
  useEffect(() => {
    const timer = setTimeout(() => {
      fetchQuery<CodeDialogQuery>(environment, query, { activityId, occasionId }).subscribe({
        next: ({ checkInCode: code }) =>
          setAnswer({ shown: code ?? 'over', waitSeconds: code?.secondsLeft ?? RETRY_SECONDS }),
        error: () => setAnswer({ shown: 'failed', waitSeconds: RETRY_SECONDS }),
      });
    }, answer.waitSeconds * 1000);
    return () => clearTimeout(timer);
  }, [environment, activityId, occasionId, answer]);
  return answer.shown;
}

interface CodeDialogProps {
  at: OfOccasion;
  label: string;
  onClose: () => void;
}

/** It fills the screen, so that sharing it shows nobody's name. */
export function CodeDialog({ at, label, onClose }: CodeDialogProps): ReactNode {
  const { t } = useTranslation('attendance');
  const shown = useCode(at);
  const isCode = typeof shown === 'object';
  return (
    <Dialog open fullScreen onClose={onClose} sx={{ bgcolor: 'background.paper' }} hideBackdrop>
      <DialogHeading title={t('code.title')} />
      <DialogContent sx={{ display: 'grid', placeContent: 'center', gap: 2, textAlign: 'center' }}>
        <Typography color="textSecondary">{label}</Typography>
        <Typography
          role="status"
          sx={isCode ? { fontSize: 'min(18vw, 40vh)', fontWeight: 700, lineHeight: 1.1 } : {}}
        >
          {isCode ? shown.digits.replace(/^.../, '$& ') : t(`code.${shown}`)}
        </Typography>
        {isCode && <Typography sx={{ fontSize: 'max(16px, 2vw)' }}>{t('code.how')}</Typography>}
      </DialogContent>
      <DialogActions>
        <Button onClick={onClose}>{t('code.hide')}</Button>
      </DialogActions>
    </Dialog>
  );
}
