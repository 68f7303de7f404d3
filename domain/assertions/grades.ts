import { type Problem, problem } from '../platform/errors.ts';
import type { Sdg } from '../sdgs/vocabulary.ts';

export interface SdgGrade {
  sdg: Sdg;
  grade: number;
}

export function gradeProblems(grades: readonly SdgGrade[], goals: readonly Sdg[]): Problem[] {
  const isOneEach =
    grades.length === goals.length && goals.every((goal) => grades.some(({ sdg }) => sdg === goal));
  return isOneEach ? [] : [problem('GRADES_MISMATCH', 'grades')];
}
