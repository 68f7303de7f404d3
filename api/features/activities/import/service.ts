import { recordChanges } from '#api/platform/changes/record.ts';
import type { Context } from '#api/platform/context.ts';
import { changeRows, chunksOf, insertRows, type RowOf } from '#api/platform/db/sets.ts';
import { concludeImport } from '#api/platform/spreadsheets/report.ts';
import { workerOf } from '#api/platform/workers/caller.ts';
import { boundsOf, NO_DATES, type Schedule } from '#domain/activities/schedule.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import { newId } from '#domain/platform/ids.ts';
import type { ImportReport, tableEndpoints } from '#domain/spreadsheets/contract.ts';
import { readOwnUpload } from '../../files/own-table.ts';
import { type NewDraftBasis, newDraftBasis } from '../drafts.ts';
import type { ActivityRecord } from '../queries/read.ts';
import { reviseActivities } from '../revisions.ts';
import { type DraftStep, matchDrafts } from './match.ts';
import { catalogueReading } from './task.ts';

/** Small, because working out a row's instants is the dearest part of writing it. */
const STEPS_AT_ONCE = 50;

/** Spreading a whole activity costs more than all else that is done with its row. */
function scheduleOf(activity: Schedule): Schedule {
  const { offerStartDate, offerEndDate, periodStartDate, periodEndDate } = activity;
  const { startTime, endTime, timeZone } = activity;
  return {
    offerStartDate,
    offerEndDate,
    periodStartDate,
    periodEndDate,
    startTime,
    endTime,
    timeZone,
  };
}

async function applySteps(ctx: Context, basis: NewDraftBasis, steps: DraftStep[]): Promise<void> {
  const created: RowOf<'activities'>[] = [];
  const updated: RowOf<'activities'>[] = [];
  const revised: { rejected: ActivityRecord; fields: DraftStep['fields'] }[] = [];
  for (const { outcome, existing, fields } of steps) {
    if (outcome === 'Unchanged') continue;
    const before = existing ? scheduleOf(existing) : { ...NO_DATES, timeZone: basis.timeZone };
    const bounds = boundsOf({ ...before, ...fields });
    if (!existing) created.push({ ...basis, ...fields, ...bounds, id: newId('Activity') });
    else if (outcome === 'Created') revised.push({ rejected: existing, fields });
    else updated.push({ ...fields, ...bounds, id: existing.id });
  }

  await insertRows(ctx.db, 'activities', created);
  await changeRows(ctx.db, 'activities', updated);
  await reviseActivities(ctx, revised);
  await recordChanges(ctx, [
    ...created.map(({ id }) => ({ type: 'activity.created', entityId: id }) as const),
    ...updated.map(({ id }) => ({ type: 'activity.updated', entityId: id }) as const),
  ]);
}

export async function importActivities(
  ctx: Context,
  { fileId, codePage, checkOnly, ...hosting }: InputOf<typeof tableEndpoints.importActivities>,
): Promise<ImportReport> {
  const basis = await newDraftBasis(ctx, hosting);
  const catalogue = await workerOf(ctx)(
    catalogueReading,
    await readOwnUpload(ctx, fileId),
    codePage,
  );
  return ctx.transaction(async () => {
    const steps = await matchDrafts(ctx, basis, catalogue);
    return concludeImport(catalogue.table, steps, {
      checkOnly,
      async apply() {
        for (const chunk of chunksOf(steps, STEPS_AT_ONCE)) await applySteps(ctx, basis, chunk);
      },
    });
  });
}
