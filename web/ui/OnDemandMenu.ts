import type { MenuProps } from '@mui/material';
import { onDemand } from './onDemand.tsx';

export const OnDemandMenu = onDemand<MenuProps>(() => import('@mui/material/Menu'));
