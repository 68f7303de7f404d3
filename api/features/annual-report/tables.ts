import type { Gender, StudyLevel } from '#domain/users/vocabulary.ts';

declare module '#api/platform/db/tables.ts' {
  interface Tables {
    /** What the report counted of an erased application. Nothing ties it to a person, or to their others. */
    erasedParticipations: {
      id: string;
      activityId: string;
      homeInstitutionId: string | null;
      studyLevel: StudyLevel | null;
      /** Null where none was given, and for someone who did not take part. */
      gender: Gender | null;
      isParticipant: boolean;
      hasResult: boolean;
      isCompleted: boolean;
      creditsEarned: number;
      creditsRecognised: number;
    };
  }
}
