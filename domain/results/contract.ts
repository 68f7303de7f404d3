import { z } from 'zod';
import { enrollmentSchema } from '../enrollments/contract.ts';
import { batchEndpoint, commandEndpoint, readEndpoint } from '../platform/endpoint.ts';
import { id, instant, url, version } from '../platform/fields.ts';
import { listEndpoint } from '../platform/paging.ts';
import {
  correctionInput,
  draftsInput,
  recognitionStatus,
  resultFilter,
  resultSortField,
  scaleInput,
  sheetInput,
} from './inputs.ts';

export const outcomeFields = {
  isPassed: z.boolean().describe('Whether they passed.'),
  mark: z.string().nullable().describe('On the activity’s scale, if one was given.'),
  credits: z.number().describe('The ECTS credits earned. 0 for someone who failed.'),
};

const correctionSchema = z
  .object({
    ...outcomeFields,
    recognisedCredits: z.number().nullable().describe('The recognition that it reopened, if any.'),
    reason: z.string().describe('Why it was corrected.'),
    correctedAt: instant.describe('When.'),
  })
  .meta({ id: 'ResultCorrection', description: 'A result as it stood before a correction.' });

const recognitionSchema = z
  .object({
    status: recognitionStatus.describe('How it stands.'),
    credits: z.number().nullable().describe('The credits recognised. Null while it is Pending.'),
    reason: z.string().nullable().describe('Why not all were, or a note.'),
    decidedAt: instant.nullable().describe('When it was last recorded.'),
  })
  .meta({ id: 'Recognition', description: 'What the home university makes of the credits.' });

export const resultSchema = z
  .object({
    id: id.describe('The enrollment’s.'),
    version,
    ...outcomeFields,
    releasedAt: instant.nullable().describe('Null for a draft, which only organisers see.'),
    studentNumber: z.string().nullable().describe('From the student’s profile, once released.'),
    transcriptUrl: url
      .nullable()
      .describe('Its transcript as a PDF, once released. Add `?language=ro` for Romanian.'),
    corrections: z.array(correctionSchema).describe('Its earlier versions, the latest first.'),
    recognition: recognitionSchema
      .nullable()
      .describe('Null for a draft, and where there are no credits or no home university.'),
  })
  .meta({ id: 'Result', description: 'How one participant did in an activity.' });
export type Result = z.infer<typeof resultSchema>;

export const resultSheetSchema = z
  .object({
    id: id.describe('The activity’s.'),
    version: z.int().describe('Rises with each change to the scale or a draft, from 0.'),
    lowest: z.number().nullable().describe('The lowest mark, where marks are numbers.'),
    highest: z.number().nullable().describe('The highest mark, where marks are numbers.'),
    names: z.array(z.string()).describe('Every mark, where marks are names.'),
    missingCount: z.int().describe('How many who took part have no result.'),
    draftCount: z.int().describe('How many results are not released yet.'),
    releasedCount: z.int().describe('How many are.'),
  })
  .meta({ id: 'ResultSheet', description: 'An activity’s scale, and how far its results are.' });
export type ResultSheet = z.infer<typeof resultSheetSchema>;

export const creditTotalsSchema = z
  .object({
    earned: z.number().describe('The ECTS credits of their released results.'),
    recognised: z.number().describe('Those that their university has recognised.'),
  })
  .meta({ id: 'CreditTotals', description: 'What someone’s results add up to.' });
export type CreditTotals = z.infer<typeof creditTotalsSchema>;

const ofSheet = { access: 'signedIn', output: resultSheetSchema } as const;

export const resultEndpoints = {
  getByIds: batchEndpoint('Results', resultSchema),
  getSheets: batchEndpoint('ResultSheets', resultSheetSchema),
  list: listEndpoint({
    path: '/api/Results/List',
    summary: 'The enrollments that have a released result.',
    access: 'signedIn',
    keyScopes: ['ReadEnrollments'],
    filter: resultFilter,
    sortField: resultSortField,
    node: enrollmentSchema,
  }),
  getTotals: readEndpoint({
    path: '/api/Results/GetTotals',
    summary: 'The credits that the caller has earned by results, and those recognised at home.',
    access: 'signedIn',
    input: z.object({}),
    output: creditTotalsSchema,
  }),
  setScale: commandEndpoint({
    ...ofSheet,
    path: '/api/Results/SetScale',
    summary: 'Replaces an activity’s scale of marks. Every mark given must be on the new one.',
    input: scaleInput,
  }),
  save: commandEndpoint({
    ...ofSheet,
    path: '/api/Results/Save',
    summary: 'Writes or removes draft results: all of them, or none.',
    input: draftsInput,
  }),
  release: commandEndpoint({
    ...ofSheet,
    path: '/api/Results/Release',
    summary: 'Releases an activity’s draft results to the students and their universities.',
    input: sheetInput,
  }),
  correct: commandEndpoint({
    path: '/api/Results/Correct',
    summary:
      'Replaces a released result and its transcript. Other credits reopen its recognition, and its badge follows.',
    access: 'signedIn',
    input: correctionInput,
    output: enrollmentSchema,
  }),
};
