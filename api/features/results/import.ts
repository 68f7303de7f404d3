import type { Context } from '#api/platform/context.ts';
import { readInChunks } from '#api/platform/db/sets.ts';
import { changesBetween } from '#domain/amendments/changes.ts';
import { attendanceOf } from '#domain/enrollments/vocabulary.ts';
import { found, problem } from '#domain/platform/errors.ts';
import { isSameOutcome, judgeOutcome } from '#domain/results/marks.ts';
import type { EnrollmentRecord } from '../enrollments/queries/read.ts';
import { importAttendance, type MoreColumns } from '../enrollments/spreadsheets/import.ts';
import { recordDrafting } from './drafts.ts';
import { findResults } from './queries/read.ts';
import { findSheets } from './queries/sheets.ts';
import { type Draft, upsertDrafts } from './queries/write.ts';

/** A blank cell changes nothing, except that another verdict takes its own credits. */
async function resultColumns(ctx: Context, enrollments: EnrollmentRecord[]): Promise<MoreColumns> {
  const sheets = await findSheets(ctx, [...new Set(enrollments.map((each) => each.activityId))]);
  const stored = await readInChunks(
    enrollments.map(({ id }) => id),
    (ids) => findResults(ctx, ids),
  );
  const sheetOf = new Map(sheets.map((sheet) => [sheet.id, sheet]));
  const resultOf = new Map(stored.map((result) => [result.id, result]));
  const [drafts, activityIds] = [[] as Draft[], new Set<string>()];

  return {
    judge({ id, applicantId, activity, state, situation }, { participated, result: cells }) {
      if (Object.values(cells).every((cell) => cell === null)) return {};
      const before = resultOf.get(id);
      const isPassed = cells.isPassed ?? before?.isPassed;
      if (isPassed === undefined) return { problems: [problem('REQUIRED', 'isPassed')] };
      const credits = cells.credits ?? (isPassed === before?.isPassed ? before.credits : null);
      const outcome = judgeOutcome(
        { isPassed, mark: cells.mark ?? before?.mark, credits },
        found(sheetOf.get(activity.id)),
        // A list that comes back untouched is no fault, whatever an amendment has done since.
        Math.max(activity.ectsCredits ?? 0, before?.releasedAt ? before.credits : 0),
      );
      if (Array.isArray(outcome)) return { problems: outcome };
      if (isSameOutcome(outcome, before)) return {};
      if (situation.traits.includes('applicant')) return { problems: [problem('OWN_RESULT')] };
      if (before?.releasedAt) return { problems: [problem('RESULT_RELEASED')] };
      if (!(participated ?? attendanceOf(state)))
        return { problems: [problem('NOT_A_PARTICIPANT', 'isPassed')] };
      drafts.push({ ...outcome, enrollmentId: id, applicantId });
      activityIds.add(activity.id);
      return { changes: changesBetween(before ?? {}, outcome) };
    },
    async apply() {
      await upsertDrafts(ctx, drafts);
      for (const activityId of activityIds) await recordDrafting(ctx, activityId);
    },
  };
}

/** Results are only drafted here. Releasing them cannot be undone, so it stays a step of its own. */
export function importAttendanceAndResults(
  ctx: Context,
  input: Parameters<typeof importAttendance>[1],
): ReturnType<typeof importAttendance> {
  return importAttendance(ctx, input, resultColumns);
}
