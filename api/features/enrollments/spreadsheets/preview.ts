import type { Context } from '#api/platform/context.ts';
import { changesBetween, type FieldChange } from '#domain/amendments/changes.ts';
import type { SdgGrade } from '#domain/assertions/grades.ts';
import { attendanceOf } from '#domain/enrollments/vocabulary.ts';
import type { Problem } from '#domain/platform/errors.ts';
import { report, type Table } from '#domain/spreadsheets/columns.ts';
import { TABLE_LIMITS } from '#domain/spreadsheets/vocabulary.ts';
import { fullName } from '#domain/users/names.ts';
import { findUsers } from '../../users/queries.ts';
import type { EnrollmentRecord } from '../queries/read.ts';
import type { AttendanceRow } from './read.ts';

export interface BlockedRow {
  row: number;
  enrollment: EnrollmentRecord;
  problems: Problem[];
}

/** An id means nothing to the reader, so each problem names the person and their state. */
export async function reportBlocked(
  ctx: Context,
  table: Table,
  blocked: BlockedRow[],
): Promise<void> {
  const shown = blocked.slice(0, TABLE_LIMITS.reportedProblems);
  const people = await findUsers(
    ctx,
    shown.map(({ enrollment }) => enrollment.applicantId),
  );
  const names = new Map(people.map((person) => [person.id, fullName(person)]));
  for (const { row, enrollment, problems } of blocked) {
    const { applicantId, applicantEmail, id, state } = enrollment;
    const summary = names.get(applicantId) ?? applicantEmail ?? id;
    report(table, row, problems, { summary, enrollmentState: state });
  }
}

const byGoal = (grades: SdgGrade[] | null): object =>
  Object.fromEntries((grades ?? []).map(({ sdg, grade }) => [sdg, grade]));

export function changesOf(
  enrollment: EnrollmentRecord,
  { participated, grades }: AttendanceRow,
): FieldChange[] {
  return changesBetween(
    { participated: attendanceOf(enrollment.state), ...byGoal(enrollment.grades) },
    { participated: participated ?? undefined, ...byGoal(grades) },
  );
}
