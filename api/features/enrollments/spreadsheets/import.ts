import { isDeepStrictEqual } from 'node:util';
import { recordChanges } from '#api/platform/changes/record.ts';
import type { Context } from '#api/platform/context.ts';
import { changeRows, readInChunks } from '#api/platform/db/sets.ts';
import { concludeImport, type Step } from '#api/platform/spreadsheets/report.ts';
import { workerOf } from '#api/platform/workers/caller.ts';
import type { FieldChange } from '#domain/amendments/changes.ts';
import { gradeProblems, type SdgGrade } from '#domain/assertions/grades.ts';
import { ENROLLMENT_GUARDS } from '#domain/enrollments/guards.ts';
import { attendanceOf } from '#domain/enrollments/vocabulary.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import { type Problem, problem } from '#domain/platform/errors.ts';
import { kindOfId } from '#domain/platform/ids.ts';
import { report } from '#domain/spreadsheets/columns.ts';
import type { ImportReport, tableEndpoints } from '#domain/spreadsheets/contract.ts';
import { lockActivities } from '../../activities/queries/import.ts';
import { readOwnUpload } from '../../files/own-table.ts';
import { type EnrollmentRecord, findEnrollments, findManagedActivityIds } from '../queries/read.ts';
import { applyEvents } from '../transitions.ts';
import { type BlockedRow, changesOf, reportBlocked } from './preview.ts';
import type { AttendanceRow } from './read.ts';
import { attendanceReading } from './task.ts';

interface Update {
  enrollment: EnrollmentRecord;
  event?: 'markParticipated' | 'markAbsent';
  grades?: SdgGrade[];
}

/** The columns that another feature keeps. It remembers the rows that it has judged good. */
export interface MoreColumns {
  judge: (
    enrollment: EnrollmentRecord,
    row: AttendanceRow,
  ) => { problems?: Problem[]; changes?: FieldChange[] };
  apply: () => Promise<void>;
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
    const refusal = ENROLLMENT_GUARDS[update.event](enrollment.situation);
    if (refusal) return [problem(refusal, 'participated')];
  }
  const hasSameGrades = isDeepStrictEqual(grades, enrollment.issuedGrades ?? enrollment.grades);
  if (grades.length === 0 || hasSameGrades) return update;
  if (!(participated ?? recorded) || enrollment.state === 'Awarded')
    return [problem('NOT_GRADABLE')];
  const problems = gradeProblems(grades, enrollment.activity.sdgs).map(({ code }) => problem(code));
  return problems.length > 0 ? problems : { ...update, grades };
}

async function applyUpdates(ctx: Context, updates: Update[]): Promise<void> {
  const marked = new Map<string, Update[]>();
  for (const update of updates) {
    const key = `${update.enrollment.activityId} ${update.event}`;
    marked
      .set(key, marked.get(key) ?? [])
      .get(key)
      ?.push(update);
  }
  for (const alike of marked.values()) {
    const [first] = alike;
    if (!first?.event) continue;
    const enrollments = alike.map(({ enrollment, grades }) => ({
      ...enrollment,
      changes: { grades },
    }));
    await applyEvents(ctx, first.enrollment.activity, first.event, enrollments);
  }

  const graded = updates.filter(({ grades }) => grades);
  await changeRows(
    ctx.db,
    'enrollments',
    graded.filter(({ event }) => !event).map(({ enrollment: { id }, grades }) => ({ id, grades })),
  );
  await recordChanges(
    ctx,
    graded.map(({ enrollment }) => ({ type: 'enrollment.graded', entityId: enrollment.id })),
  );
}

async function findManagedLocked(
  ctx: Context,
  ids: string[],
): Promise<Map<string, EnrollmentRecord>> {
  const activityIds = new Set(await findManagedActivityIds(ctx, ids));
  await lockActivities(ctx, [...activityIds]);
  const enrollments = await readInChunks(ids, (chunk) => findEnrollments(ctx, chunk));
  return new Map(
    enrollments
      .filter(
        ({ allowedActions, activityId }) =>
          allowedActions.includes('manage') && activityIds.has(activityId),
      )
      .map((enrollment) => [enrollment.id, enrollment]),
  );
}

/** Grades are only recorded here. Signing a badge cannot be undone, so it stays a step of its own. */
export async function importAttendance(
  ctx: Context,
  { fileId, codePage, checkOnly }: InputOf<typeof tableEndpoints.importAttendance>,
  prepareMore: (ctx: Context, enrollments: EnrollmentRecord[]) => Promise<MoreColumns>,
): Promise<ImportReport> {
  const { table, entries } = await workerOf(ctx)(
    attendanceReading,
    await readOwnUpload(ctx, fileId),
    codePage,
  );
  return ctx.transaction(async () => {
    const enrollments = await findManagedLocked(ctx, entries.map(({ id }) => id).filter(kindOfId));
    const more = await prepareMore(ctx, [...enrollments.values()]);
    const steps: (Step & Update)[] = [];
    const blocked: BlockedRow[] = [];
    for (const entry of entries) {
      const { row, id } = entry;
      const enrollment = enrollments.get(id);
      if (!enrollment) {
        report(table, row, [problem('NOT_FOUND', 'id')]);
        continue;
      }
      const judged = judge(enrollment, entry);
      const summary = enrollment.applicantEmail ?? id;
      const { problems = [], changes: others = [] } = more.judge(enrollment, entry);
      if (Array.isArray(judged)) blocked.push({ row, enrollment, problems: judged });
      else if (problems.length > 0) blocked.push({ row, enrollment, problems });
      else if (judged.event ?? judged.grades ?? others.length > 0) {
        const changes: Step['changes'] = () => [...changesOf(enrollment, entry), ...others];
        steps.push({ ...judged, row, summary, outcome: 'Updated', changes });
      } else steps.push({ ...judged, row, summary, outcome: 'Unchanged' });
    }
    await reportBlocked(ctx, table, blocked);
    const apply = (): Promise<void> => applyUpdates(ctx, steps).then(more.apply);
    return concludeImport(table, steps, { checkOnly, apply });
  });
}
