import type { Context } from '#api/platform/context.ts';
import { StartupError } from '#common/server/startup-error.ts';
import { parseInput } from '#domain/platform/validation.ts';
import { activityImportInput, type ImportReport } from '#domain/spreadsheets/contract.ts';
import { importActivities } from '../activities/import/service.ts';
import { uploadFile } from '../files/service.ts';
import { importAttendanceAndResults } from '../results/import.ts';
import { findAccount, findActor } from '../users/queries.ts';

const IMPORTS = { activities: importActivities, attendance: importAttendanceAndResults };

/** An import from the command line, with the rights of the person whom it names. */
export async function importAs(
  ctx: Context,
  {
    kind,
    email,
    bytes,
    input,
  }: { kind: keyof typeof IMPORTS; email: string; bytes: Buffer; input: object },
): Promise<ImportReport> {
  const account = await findAccount(ctx, { email: email.trim().toLowerCase() });
  const actor = account && (await findActor(ctx, account.id));
  if (!actor) throw new StartupError(`No account has the address ${email}.`);
  const { fileId } = await uploadFile({ ...ctx, actor }, { purpose: 'Table', name: kind, bytes });
  return IMPORTS[kind]({ ...ctx, actor }, parseInput(activityImportInput, { ...input, fileId }));
}
