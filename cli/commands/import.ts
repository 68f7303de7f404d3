import { readFile, stat } from 'node:fs/promises';
import { type Command, Option } from 'commander';
import { StartupError } from '#common/server/startup-error.ts';
import { GLOBAL_COMMUNITY_ID } from '#domain/communities/vocabulary.ts';
import { FILE_TOO_LARGE } from '#domain/files/vocabulary.ts';
import { Refusal } from '#domain/platform/errors.ts';
import { LIMITS } from '#domain/platform/limits.ts';
import { systemClock } from '#domain/platform/time.ts';
import type { ImportReport } from '#domain/spreadsheets/contract.ts';
import { CODE_PAGES, type CodePage } from '#domain/spreadsheets/vocabulary.ts';
import { apiConfig } from '../configs.ts';
import { prepare } from '../process.ts';

interface Options {
  check?: boolean;
  codePage?: CodePage;
  as?: string;
  community?: string;
  provider?: string;
}

type Findings = Pick<ImportReport, 'problems' | 'ignoredColumns' | 'totalsRows' | 'doubtfulDate'>;

async function readInput(file: string): Promise<Buffer> {
  try {
    if ((await stat(file)).size <= LIMITS.fileBytes) return await readFile(file);
  } catch (error) {
    throw new StartupError(`${file} cannot be read (${(error as NodeJS.ErrnoException).code}).`);
  }
  throw new Refusal(FILE_TOO_LARGE);
}

function printFindings({ problems, ignoredColumns, totalsRows, doubtfulDate }: Findings): void {
  if (ignoredColumns.length > 0) console.error(`Ignored columns: ${ignoredColumns.join(', ')}`);
  if (totalsRows.length > 0) console.error(`Rows left out as totals: ${totalsRows.join(', ')}`);
  if (doubtfulDate)
    console.error(`Dates were read day first: ${doubtfulDate.written} is ${doubtfulDate.read}.`);
  if (problems.length === 0) return;
  const lines = problems.map(
    ({ row, field, message, summary, enrollmentState }) =>
      `Row ${row}${summary ? ` (${[summary, enrollmentState].filter(Boolean).join(', ')})` : ''}${field ? `, column ${field}` : ''}: ${message}`,
  );
  throw new StartupError(lines.join('\n'));
}

async function check(
  kind: 'activities' | 'attendance',
  bytes: Buffer,
  { codePage }: Options,
): Promise<void> {
  const { describeProblems } = await import('#api/platform/spreadsheets/report.ts');
  const read =
    kind === 'activities'
      ? await (
          await import('#api/features/activities/import/read.ts')
        ).readCatalogue(bytes, codePage)
      : await (
          await import('#api/features/enrollments/spreadsheets/read.ts')
        ).readAttendance(bytes, codePage);
  printFindings({ ...read.table, problems: describeProblems(read.table) });
  const rows =
    'drafts' in read
      ? read.drafts.map(({ fields }) => fields)
      : read.entries.map(({ id, participated, grades }) => ({ id, participated, grades }));
  console.log(JSON.stringify(rows, null, 2));
}

async function apply(
  kind: 'activities' | 'attendance',
  bytes: Buffer,
  options: Options,
): Promise<void> {
  if (!options.as)
    throw new StartupError(
      'Name the coordinator with --as EMAIL, or only read the file with --check.',
    );
  const { settings, log } = prepare();
  const [{ openCampus }, { importAs }] = await Promise.all([
    import('#api/open.ts'),
    import('#api/features/spreadsheets/import-as.ts'),
  ]);
  const campus = await openCampus(apiConfig(settings, {}), { clock: systemClock, log });
  const {
    as: email,
    codePage,
    community: communityId = GLOBAL_COMMUNITY_ID,
    provider: providerId,
  } = options;
  const report = await importAs(campus.ctx, {
    kind,
    email,
    bytes,
    input: { codePage, communityId, providerId },
  }).finally(() => campus.close());
  printFindings(report);
  console.log(
    `${report.created} created, ${report.updated} updated, ${report.unchanged} unchanged.`,
  );
}

export function addImportCommands(program: Command): void {
  const parent = program
    .command('import')
    .description('import a CSV or XLSX table: every row, or none');
  const add = (kind: 'activities' | 'attendance', description: string): Command =>
    parent
      .command(`${kind} <file>`)
      .description(description)
      .option('--check', 'print the rows as they were read, as JSON; needs no database')
      .option('--as <email>', 'the coordinator who imports it')
      .addOption(
        new Option('--code-page <name>', 'for a CSV file that is not Unicode').choices(CODE_PAGES),
      )
      .action(async (file: string, options: Options) =>
        (options.check ? check : apply)(kind, await readInput(file), options),
      );

  add('activities', 'make or update a draft activity for each row')
    .option('--community <id>', 'the community that hosts new drafts (default: the global one)')
    .option('--provider <id>', 'the host institution, for a coordinator who has none');
  add('attendance', 'record attendance and grades from a filled-in list of applicants');
}
