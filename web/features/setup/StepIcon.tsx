import DoneIcon from '@mui/icons-material/CheckCircle';
import OpenIcon from '@mui/icons-material/RadioButtonUnchecked';
import type { ReactNode } from 'react';

export function StepIcon({ isDone }: { isDone: boolean }): ReactNode {
  return isDone ? <DoneIcon color="success" /> : <OpenIcon color="disabled" />;
}
