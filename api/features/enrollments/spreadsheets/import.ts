import { isDeepStrictEqual } from 'node:util';
import { recordChange } from '#api/platform/changes/record.ts';
import type { Context } from '#api/platform/context.ts';
import { concludeImport, type Step } from '#api/platform/spreadsheets/report.ts';
import { gradeProblems } from '#domain/assertions/grades.ts';
import { enrollmentLifecycle } from '#domain/enrollments/lifecycle.ts';
import { attendanceOf } from '#domain/enrollments/vocabulary.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import { type Problem, problem } from '#domain/platform/errors.ts';
import { kindOfId } from '#domain/platform/ids.ts';
import { report } from '#domain/spreadsheets/columns.ts';
import type { ImportReport, tableEndpoints } from '#domain/spreadsheets/contract.ts';
import { lockActivities } from '../../activities/queries/import.ts';
import { readOwnUpload } from '../../files/own-table.ts';
import { type EnrollmentRecord, findEnrollments } from '../queries/read.ts';
import { changeEnrollment } from '../queries/write.ts';
import { applyEvent } from '../transitions.ts';
import { type AttendanceRow, readAttendance } from './read.ts';

interface Update {
  enrollment: EnrollmentRecord;
  event?: 'markParticipated' | 'markAbsent';
  /** As JSON. */
  grades?: string;
}

/** A blank cell changes nothing, so a list may be filled in a part at a time. */
function judge(
  enrollment: EnrollmentRecord,
  { participated, grades }: AttendanceRow,
): Update | Problem[] {
  const update: Update = { enrollment };
  const recorded = attendanceOf(enrollment.state);
  if (participated !== null && participated !== recorded) {
    update.event = participated ? 'markParticipated' : 'markAbsent';
    const refusal = enrollmentLifecycle.guard(update.event)(enrollment.situation);
    if (refusal) return [problem(refusal, 'participated')];
  }
  const hasSameGrades = isDeepStrictEqual(grades, enrollment.issuedGrades ?? enrollment.grades);
  if (grades.length === 0 || hasSameGrades) return update;
  if (!(participated ?? recorded) || enrollment.state === 'Awarded')
    return [problem('NOT_GRADABLE')];
  const problems = gradeProblems(grades, enrollment.activity.sdgs).map(({ code }) => problem(code));
  return problems.length > 0 ? problems : { ...update, grades: JSON.stringify(grades) };
}

async function applyUpdates(ctx: Context, updates: Update[]): Promise<void> {
  for (const { enrollment, event, grades } of updates) {
    if (event) await applyEvent(ctx, enrollment, event, { grades });
    else if (grades) await changeEnrollment(ctx, enrollment.id, { grades });
    if (grades) await recordChange(ctx, { type: 'enrollment.graded', entityId: enrollment.id });
  }
}

async function findManagedLocked(
  ctx: Context,
  ids: string[],
): Promise<Map<string, EnrollmentRecord>> {
  const findManaged = async (): Promise<EnrollmentRecord[]> =>
    (await findEnrollments(ctx, ids)).filter(({ allowedActions }) =>
      allowedActions.includes('manage'),
    );
  await lockActivities(
    ctx,
    (await findManaged()).map(({ activityId }) => activityId),
  );
  return new Map((await findManaged()).map((enrollment) => [enrollment.id, enrollment]));
}

/** Grades are only recorded here. Signing a badge cannot be undone, so it stays a step of its own. */
export async function importAttendance(
  ctx: Context,
  { fileId, codePage, checkOnly }: InputOf<typeof tableEndpoints.importAttendance>,
): Promise<ImportReport> {
  const { table, entries } = await readAttendance(await readOwnUpload(ctx, fileId), codePage);
  return ctx.transaction(async () => {
    const enrollments = await findManagedLocked(ctx, entries.map(({ id }) => id).filter(kindOfId));
    const steps: (Step & Update)[] = [];
    for (const entry of entries) {
      const enrollment = enrollments.get(entry.id);
      const judged = enrollment ? judge(enrollment, entry) : [problem('NOT_FOUND', 'id')];
      if (Array.isArray(judged)) report(table, entry.row, judged);
      else
        steps.push({
          ...judged,
          row: entry.row,
          summary: judged.enrollment.applicantEmail ?? entry.id,
          outcome: (judged.event ?? judged.grades) ? 'Updated' : 'Unchanged',
        });
    }
    return concludeImport(table, steps, { checkOnly, apply: () => applyUpdates(ctx, steps) });
  });
}
