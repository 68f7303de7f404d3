import { recordChange } from '#api/platform/changes/record.ts';
import type { Context } from '#api/platform/context.ts';
import { activityPolicy } from '#domain/activities/policy.ts';
import { enrollmentPolicy } from '#domain/enrollments/policy.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import {
  found,
  foundOne,
  type Problem,
  problem,
  Refusal,
  refuseIfAny,
} from '#domain/platform/errors.ts';
import type { resultEndpoints, ResultSheet } from '#domain/results/contract.ts';
import { judgeOutcome, markKey, markOn } from '#domain/results/marks.ts';
import { type ActivityRecord, getActivityLocked } from '../activities/queries/read.ts';
import { findEnrollments } from '../enrollments/queries/read.ts';
import { findMarksGiven, findSheets, touchSheet } from './queries/sheets.ts';
import { deleteDrafts, type Draft, upsertDrafts } from './queries/write.ts';

export async function getSheet(ctx: Context, activityId: string): Promise<ResultSheet> {
  return foundOne(await findSheets(ctx, [activityId]));
}

export async function getSheetLocked(
  ctx: Context,
  { activityId, expectedVersion }: InputOf<typeof resultEndpoints.release>,
): Promise<{ activity: ActivityRecord; sheet: ResultSheet }> {
  const activity = await getActivityLocked(ctx, activityId);
  activityPolicy.enforce(ctx.actor, 'manage', activity);
  const sheet = await getSheet(ctx, activityId);
  if (sheet.version !== expectedVersion) throw new Refusal('VERSION_CONFLICT');
  return { activity, sheet };
}

/** Under the activity's id, so that neither the change feed nor a history tells whose draft it was. */
export async function recordDrafting(ctx: Context, activityId: string): Promise<void> {
  await touchSheet(ctx, activityId);
  await recordChange(ctx, { type: 'activity.resultsDrafted', entityId: activityId });
}

export async function setScale(
  ctx: Context,
  { lowest = null, highest = null, names = [], ...input }: InputOf<typeof resultEndpoints.setScale>,
): Promise<ResultSheet> {
  const { id } = (await getSheetLocked(ctx, input)).activity;
  if ((lowest === null) !== (highest === null))
    throw new Refusal(problem('REQUIRED', lowest === null ? 'lowest' : 'highest'));
  if (lowest !== null && highest !== null && highest <= lowest)
    throw new Refusal(problem('TOO_SMALL', 'highest', { value: lowest + 1 }));
  if (lowest !== null && names.length > 0)
    throw new Refusal(problem('INVALID_VALUE', 'names', { cause: 'rangeAndNames' }));
  if (new Set(names.map(markKey)).size < names.length)
    throw new Refusal(problem('LISTED_TWICE', 'names'));

  const scale = { lowest, highest, names };
  const value = (await findMarksGiven(ctx, id)).find((mark) => markOn(scale, mark) !== mark);
  if (value) throw new Refusal(problem('MARK_IN_USE', null, { value }));
  await touchSheet(ctx, id, scale);
  await recordChange(ctx, { type: 'activity.scaleChanged', entityId: id });
  return getSheet(ctx, id);
}

export async function saveDrafts(
  ctx: Context,
  { items, ...input }: InputOf<typeof resultEndpoints.save>,
): Promise<ResultSheet> {
  const { activity, sheet } = await getSheetLocked(ctx, input);
  const ids = items.map(({ id }) => id);
  const enrollments = await findEnrollments(ctx, ids);
  const [drafts, removed, problems]: [Draft[], string[], Problem[]] = [[], [], []];

  for (const [index, { id, isPassed, ...typed }] of items.entries()) {
    const at = `items.${index}`;
    if (ids.indexOf(id) < index) throw new Refusal(problem('LISTED_TWICE', `${at}.id`));
    const { situation, applicantId } = found(
      enrollments.find((each) => each.id === id && each.activityId === activity.id),
      `${at}.id`,
    );
    enrollmentPolicy.enforce(ctx.actor, 'recordResult', situation);
    if (isPassed === null) {
      removed.push(id);
      if (typed.mark || typed.credits) problems.push(problem('REQUIRED', `${at}.isPassed`));
      continue;
    }
    const judged = judgeOutcome({ ...typed, isPassed }, sheet, activity.ectsCredits ?? 0);
    if (Array.isArray(judged))
      problems.push(...judged.map((each) => ({ ...each, field: `${at}.${each.field}` })));
    else drafts.push({ ...judged, enrollmentId: id, applicantId });
  }
  refuseIfAny(problems);
  if (items.length === 0) return sheet;

  await upsertDrafts(ctx, drafts);
  await deleteDrafts(ctx, removed);
  await recordDrafting(ctx, activity.id);
  return getSheet(ctx, activity.id);
}
