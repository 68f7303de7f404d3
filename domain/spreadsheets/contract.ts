import { z } from 'zod';
import { fieldChangeSchema } from '../amendments/contract.ts';
import { enrollmentFilter, enrollmentSortField, enrollmentState } from '../enrollments/inputs.ts';
import { commandEndpoint, problemSchema } from '../platform/endpoint.ts';
import { clearable, enumOf, id, idOf, url } from '../platform/fields.ts';
import { pagingInput } from '../platform/paging.ts';
import { uiLanguage } from '../users/inputs.ts';
import { CODE_PAGES, TABLE_FORMATS, TABLE_LIMITS } from './vocabulary.ts';

const codePage = enumOf(
  'CodePage',
  CODE_PAGES,
  'Windows1250 is Central European, Windows1252 Western, and Windows1254 Turkish.',
);

export const tableImportInput = z.object({
  fileId: idOf('File').describe('A CSV or XLSX file that the caller has uploaded as a Table.'),
  codePage: clearable(codePage).describe(
    'For a CSV file that is not Unicode. Without it, such a file gives AMBIGUOUS_ENCODING, whose parameters show its accented words under each code page.',
  ),
  checkOnly: z.boolean().optional().describe('Only report what would happen.'),
});

export const activityImportInput = tableImportInput.extend({
  communityId: idOf('Community').describe('The community that hosts new drafts.'),
  providerId: clearable(idOf('Institution')).describe(
    'The host institution. Needed from a caller who has none, and ignored from any other.',
  ),
});

export const tableFileInput = z.object({
  format: enumOf('TableFormat', TABLE_FORMATS, 'A kind of table file.').describe(
    'The kind of file.',
  ),
  language: uiLanguage.default('en').describe('The language of its headings and labels.'),
});

export const enrollmentExportInput = enrollmentFilter.omit({ scope: true }).extend({
  ...tableFileInput.shape,
  sortField: enrollmentSortField
    .optional()
    .describe(
      'The order of the rows, as in the list. Without it, the earliest application is first.',
    ),
  sortDirection: pagingInput.shape.sortDirection,
});

const rowNumber = z.int().describe('Its number, as a spreadsheet shows it.');

const summary = z.string().describe('What the row is about, as it was read.');

const cellChange = fieldChangeSchema
  .extend({ heading: z.string().describe('The heading of its column in the file.') })
  .meta({
    id: 'CellChange',
    description: `What a cell changes. No value after means that it clears the field. Texts are cut at ${TABLE_LIMITS.previewedCharacters} characters.`,
  });

const rowUpdate = z
  .object({
    row: rowNumber,
    summary,
    changes: z.array(cellChange).describe('What it changes or clears.'),
    staysInCommunityId: id
      .nullable()
      .describe('The community in which its activity stays, when that is not the chosen one.'),
  })
  .meta({ id: 'RowUpdate', description: 'What a row does to something that exists already.' });

export const importReportSchema = z
  .object({
    isApplied: z
      .boolean()
      .describe('False after a check, and when any row has a problem: nothing has changed then.'),
    created: z.int().describe('How many rows make something new.'),
    updated: z.int().describe('How many rows change something.'),
    unchanged: z.int().describe('How many rows say what is already so.'),
    ignoredColumns: z.array(z.string()).describe('The headings that mean nothing to this import.'),
    totalsRows: z
      .array(z.int())
      .describe(
        `The first ${TABLE_LIMITS.previewedRows} rows that were left out because they hold totals.`,
      ),
    doubtfulDate: z
      .object({
        written: z.string().describe('As the file has it.'),
        read: z.string().describe('As it was read, day first, in the form 2027-05-04.'),
      })
      .meta({ id: 'DoubtfulDate', description: 'A date that could also be read month first.' })
      .nullable()
      .describe('An example, when every date in figures could also be read month first.'),
    codePage: codePage
      .nullable()
      .describe('The code page in which the file was read, unless it is Unicode.'),
    rows: z
      .array(
        z
          .object({
            row: rowNumber,
            summary,
            outcome: enumOf(
              'ImportOutcome',
              ['Created', 'Updated', 'Unchanged'],
              'What importing a row does.',
            ).describe('What importing it does.'),
          })
          .meta({ id: 'ImportedRow', description: 'A good row of an imported table.' }),
      )
      .describe(`The first ${TABLE_LIMITS.previewedRows} good rows.`),
    updates: z
      .array(rowUpdate)
      .describe(
        `The first ${TABLE_LIMITS.previewedUpdates} good rows that change something that exists, or whose activity is in another community.`,
      ),
    problemCount: z.int().describe('How many problems there are in all.'),
    problems: z
      .array(
        problemSchema
          .extend({
            row: rowNumber,
            field: z.string().nullable().describe('The heading of the column at fault, if one is.'),
            summary: z.string().nullable().describe('The person or activity that the row matched.'),
            enrollmentState: enrollmentState
              .nullable()
              .describe('The state of the application that the row matched.'),
          })
          .meta({
            id: 'RowProblem',
            description: 'What is wrong with a row of an imported table.',
          }),
      )
      .describe(`The first ${TABLE_LIMITS.reportedProblems} problems.`),
  })
  .meta({ id: 'ImportReport', description: 'What an import did, or would do.' });

export type ImportReport = z.infer<typeof importReportSchema>;

export const downloadSchema = z
  .object({ url: url.describe('Where to fetch it, without a token, for the next few minutes.') })
  .meta({ id: 'Download', description: 'A file that is made when it is fetched.' });

export const tableEndpoints = {
  importActivities: commandEndpoint({
    path: '/api/Activities/Import',
    summary: 'Makes or updates a draft for each row of a table: all of them, or none.',
    access: 'signedIn',
    input: activityImportInput,
    output: importReportSchema,
  }),
  importAttendance: commandEndpoint({
    path: '/api/Enrollments/ImportAttendance',
    summary:
      'Records the attendance, grades and draft results in a filled-in list of applicants: all of them, or none.',
    access: 'signedIn',
    input: tableImportInput,
    output: importReportSchema,
  }),
  exportEnrollments: commandEndpoint({
    path: '/api/Enrollments/Export',
    summary: 'Gives the address of the whole filtered list of the caller’s applicants, as a table.',
    access: 'signedIn',
    input: enrollmentExportInput,
    output: downloadSchema,
  }),
};
