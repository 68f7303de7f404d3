import type { ReactNode } from 'react';
import { useLabels } from './options.ts';
import { StatusChip } from './StatusChip.tsx';

const TONES = {
  Draft: 'default',
  PendingApproval: 'warning',
  Approved: 'success',
  Rejected: 'error',
} as const;

/** How far an activity, badge or community is in its approval. */
export function ApprovalChip({ status }: { status: keyof typeof TONES }): ReactNode {
  const { label } = useLabels();
  return <StatusChip label={label('approval', status)} tone={TONES[status]} />;
}
