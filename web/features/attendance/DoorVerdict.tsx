import { Alert, type AlertColor, AlertTitle, Box, Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { translateProblem } from '#web/platform/i18n/problems.ts';
import { formatArrival } from './times.ts';
import type { Door } from './useDoor.ts';

interface Look {
  severity: AlertColor;
  title: string;
  text?: ReactNode;
  action?: [label: string, run: () => void];
}

const TICKET_FAULTS = ['TICKET_FORGED', 'TICKET_FOREIGN', 'TICKET_WITHDRAWN'] as const;

function useLook({ verdict, undo }: Door): Look {
  const { t } = useTranslation('attendance');
  if (!verdict) return { severity: 'info', title: t('door.ready'), text: t('door.readyText') };
  if (verdict.kind === 'checking') return { severity: 'info', title: t('door.checking') };
  if (verdict.kind === 'undone')
    return { severity: 'info', title: t('door.undone'), text: verdict.name };
  if (verdict.kind === 'refused') {
    const { problem, retry } = verdict;
    const fault = TICKET_FAULTS.find((code) => code === problem.code);
    return {
      severity: 'error',
      title: t(fault ? `door.faults.${fault}` : 'door.notRecorded'),
      text: translateProblem(problem),
      action: problem.code === 'UNAVAILABLE' ? [t('door.retry'), retry] : undefined,
    };
  }
  const { arrival } = verdict;
  const text = arrival.isConfirmed ? arrival.name : t('door.mustConfirm', { name: arrival.name });
  const time = formatArrival(arrival.checkedInAt);
  return arrival.wasAlreadyIn
    ? { severity: 'warning', title: t('door.alreadyIn', { time }), text }
    : {
        severity: 'success',
        title: t('door.checkedIn'),
        text,
        action: [t('door.undo'), () => undo(arrival)],
      };
}

/** It keeps its room and stays in view, so that nothing moves under a thumb. */
export function DoorVerdict({ door }: { door: Door }): ReactNode {
  const { severity, title, text, action } = useLook(door);
  return (
    <Box sx={{ position: 'sticky', top: 8, zIndex: 2 }}>
      <Alert
        role="status"
        severity={severity}
        variant={severity === 'info' ? 'standard' : 'filled'}
        sx={{ minHeight: 96, alignItems: 'center', fontSize: 16 }}
        action={
          action && (
            <Button color="inherit" variant="outlined" onClick={action[1]}>
              {action[0]}
            </Button>
          )
        }
      >
        <AlertTitle sx={{ fontSize: 20, fontWeight: 700, mb: 0 }}>{title}</AlertTitle>
        {text}
      </Alert>
    </Box>
  );
}
