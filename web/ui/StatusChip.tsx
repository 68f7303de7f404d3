import { Chip, type ChipProps } from '@mui/material';
import type { ReactNode } from 'react';

export type Tone = ChipProps['color'];

export function StatusChip({ label, tone }: { label: string; tone?: Tone }): ReactNode {
  return <Chip size="small" variant="outlined" color={tone} label={label} />;
}
