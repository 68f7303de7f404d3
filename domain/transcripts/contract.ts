import { z } from 'zod';
import { readEndpoint } from '../platform/endpoint.ts';
import { date, instant, line, url } from '../platform/fields.ts';
import { LIMITS } from '../platform/limits.ts';
import { outcomeFields } from '../results/contract.ts';

const daySpan = z
  .object({ from: date.describe('Its first day.'), to: date.describe('Its last day.') })
  .meta({ id: 'DaySpan', description: 'Days in a row, in the activity’s time zone.' });
export type DaySpan = z.infer<typeof daySpan>;

const transcriptSchema = z
  .object({
    studentName: z.string().describe('Whose result it is.'),
    studentNumber: z.string().nullable().describe('Their number at their university.'),
    homeName: z.string().nullable().describe('Their university when they applied.'),
    activityTitle: z.string().describe('What they took part in.'),
    hostName: z.string().describe('The institution that provided it.'),
    eqfLevel: z.int().nullable().describe('Its level in the European Qualifications Framework.'),
    onSite: z.array(daySpan).describe('The days on which it met on site.'),
    online: z.array(daySpan).describe('The days on which it met online.'),
    ...outcomeFields,
    scale: z.string().nullable().describe('The scale of its marks, as `1–10` or `A, B, C`.'),
    availableCredits: z.number().describe('The most that could be earned.'),
    issuedOn: date.describe('The day of the release, or of the latest correction.'),
    url: url.describe('The PDF. Add `?language=ro` for Romanian.'),
  })
  .meta({
    id: 'Transcript',
    description: 'The record of a result, as it was when released or last corrected.',
  });
export type Transcript = z.infer<typeof transcriptSchema>;

export const transcriptCheckSchema = z
  .object({
    transcript: transcriptSchema.nullable().describe('What the code proves. Null once replaced.'),
    replacedAt: instant.nullable().describe('When a correction replaced it, if one has.'),
  })
  .meta({ id: 'TranscriptCheck', description: 'What a transcript’s code stands for.' });
export type TranscriptCheck = z.infer<typeof transcriptCheckSchema>;

export const transcriptEndpoints = {
  check: readEndpoint({
    path: '/api/Transcripts/Check',
    summary: 'Checks the code on a transcript. Null for one that was never given, or was erased.',
    access: 'public',
    input: z.object({
      code: line(LIMITS.shortText).describe('As printed. Case, spaces and dashes do not count.'),
    }),
    output: transcriptCheckSchema.nullable(),
  }),
};
