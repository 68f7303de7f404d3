import type { TargetUser } from '../activities/vocabulary.ts';
import type { StudyLevel } from '../users/vocabulary.ts';

/** Someone who does not study may be any of the other audiences. */
export const AUDIENCE_OF_LEVEL: Partial<Record<StudyLevel, TargetUser>> = {
  Bachelor: 'BachelorStudent',
  Master: 'MastersStudent',
  Doctorate: 'PhdFellow',
};
