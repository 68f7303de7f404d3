import type { Feature } from '#api/platform/feature.ts';
import { personalData } from './personal-data.ts';

/** Its routes belong to the features whose items are amended. */
export const amendments: Feature = { personalData };
