import type { Gender, StudyLevel } from '#domain/users/vocabulary.ts';

declare module '#api/platform/db/tables.ts' {
  interface Tables {
    /** What the report counted of an erased application. Nothing ties it to a person, or to their others. */
    erasedParticipations: {
      id: string;
      activityId: string;
      homeInstitutionId: string | null;
      studyLevel: StudyLevel | null;
      /** Kept only for someone who took part. */
      gender: Gender;
      isParticipant: boolean;
      hasResult: boolean;
      isCompleted: boolean;
      creditsEarned: number;
      creditsRecognised: number;
    };
  }
}
