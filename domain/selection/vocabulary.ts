import { ENROLLMENT_SORT_FIELDS } from '../enrollments/vocabulary.ts';

export const APPLICATION_SORT_FIELDS = [...ENROLLMENT_SORT_FIELDS, 'Score', 'Answer'] as const;

// oxfmt-ignore
export const TASK_KINDS = [
  'Submit', 'AwaitApproval', 'AwaitApplications', 'AwaitScores', 'AwaitHome', 'FillPlaces', 'Decide',
  'AwaitAnswers', 'MarkAttendance', 'IssueBadges', 'RecordResults', 'ReleaseResults',
] as const;
export type TaskKind = (typeof TASK_KINDS)[number];
