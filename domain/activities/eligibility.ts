import type { StudyLevel } from '../users/vocabulary.ts';

export const INELIGIBILITIES = ['Institution', 'StudyLevel', 'StudyLevelUnknown'] as const;
export type Ineligibility = (typeof INELIGIBILITIES)[number];

interface Conditions {
  eligibleInstitutionIds: readonly string[];
  eligibleStudyLevels: readonly StudyLevel[];
}

/** Why someone may not apply, if they may not. An empty list sets no condition. */
export function ineligibilityOf(
  { eligibleInstitutionIds: homes, eligibleStudyLevels: levels }: Conditions,
  { institutionId, studyLevel }: { institutionId: string | null; studyLevel: StudyLevel | null },
): Ineligibility | null {
  if (homes.length > 0 && !homes.includes(institutionId ?? '')) return 'Institution';
  if (levels.length === 0) return null;
  if (!studyLevel) return 'StudyLevelUnknown';
  return levels.includes(studyLevel) ? null : 'StudyLevel';
}
