import type { MenuProps } from '@mui/material';
import { onDemand } from './onDemand.tsx';

/** The default export, because the build also puts it in place of the menu in MUI's Select. */
export default onDemand<MenuProps>(() => import('@mui/material/Menu'));
