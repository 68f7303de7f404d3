import { recordChange } from '#api/platform/changes/record.ts';
import type { Context } from '#api/platform/context.ts';
import { concludeImport } from '#api/platform/spreadsheets/report.ts';
import { boundsOf, NO_DATES } from '#domain/activities/schedule.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import { newId } from '#domain/platform/ids.ts';
import type { ImportReport, tableEndpoints } from '#domain/spreadsheets/contract.ts';
import { readOwnUpload } from '../../files/own-table.ts';
import { type NewDraftBasis, newDraftBasis } from '../drafts.ts';
import { insertActivities } from '../queries/import.ts';
import { changeActivity } from '../queries/write.ts';
import { type DraftStep, matchDrafts } from './match.ts';
import { readCatalogue } from './read.ts';

async function applySteps(ctx: Context, basis: NewDraftBasis, steps: DraftStep[]): Promise<void> {
  const created = steps
    .filter(({ outcome }) => outcome === 'Created')
    .map(({ fields }) => ({ ...NO_DATES, ...basis, ...fields, id: newId('Activity') }));
  await insertActivities(
    ctx,
    created.map((draft) => ({ ...draft, ...boundsOf(draft) })),
  );
  for (const { id } of created) await recordChange(ctx, { type: 'activity.created', entityId: id });

  for (const { outcome, existing, fields } of steps) {
    if (outcome !== 'Updated' || !existing) continue;
    await changeActivity(ctx, existing.id, { ...fields, ...boundsOf({ ...existing, ...fields }) });
    await recordChange(ctx, { type: 'activity.updated', entityId: existing.id });
  }
}

export async function importActivities(
  ctx: Context,
  { fileId, codePage, checkOnly, ...hosting }: InputOf<typeof tableEndpoints.importActivities>,
): Promise<ImportReport> {
  const basis = await newDraftBasis(ctx, hosting);
  const catalogue = await readCatalogue(await readOwnUpload(ctx, fileId), codePage);
  return ctx.transaction(async () => {
    const steps = await matchDrafts(ctx, basis.providerId, catalogue);
    return concludeImport(catalogue.table, steps, {
      checkOnly,
      apply: () => applySteps(ctx, basis, steps),
    });
  });
}
