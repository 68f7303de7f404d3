import { z } from 'zod';
import { commandEndpoint, readEndpoint } from '../platform/endpoint.ts';
import { dateInput, enumOf, id } from '../platform/fields.ts';
import { downloadSchema } from '../spreadsheets/contract.ts';
import { gender, uiLanguage } from '../users/inputs.ts';
import { AUDIENCE_TYPES, DIMENSIONS } from './vocabulary.ts';

const figuresSchema = z
  .object({
    applications: z.int().describe('Applications and invitations, whatever became of them.'),
    participants: z
      .int()
      .describe('Confirmed places, less those marked absent. A person counts in each activity.'),
    mobilities: z
      .int()
      .describe(
        `Participants from a partner other than the host, in any type but ${AUDIENCE_TYPES.join(', ')}.`,
      ),
    completions: z
      .int()
      .describe(
        'Released passes or, in an activity without results, those marked as having participated.',
      ),
    creditsEarned: z.number().describe('The ECTS of those completions.'),
    creditsRecognised: z.number().describe('The ECTS that home universities have recognised.'),
  })
  .meta({
    id: 'AnnualFigures',
    description: 'What the report counts, for all of it or for a part.',
  });
export type Figures = z.infer<typeof figuresSchema>;

const breakdownRow = z
  .object({
    key: z
      .string()
      .nullable()
      .describe(
        'A month as `2027-03` or, past 36 months, a year; Physical, Virtual, Blended or NotMobile; or a value of the dimension’s enum. Null where none was given.',
      ),
    figures: figuresSchema.describe('Its share.'),
  })
  .meta({ id: 'BreakdownRow', description: 'One row of a breakdown.' });

const breakdown = z
  .object({
    dimension: enumOf('BreakdownDimension', DIMENSIONS, 'What figures are divided by.').describe(
      'An activity counts under each of its fields and goals.',
    ),
    rows: z
      .array(breakdownRow)
      .describe('Periods in order, and anything else by participants, from the most.'),
  })
  .meta({ id: 'Breakdown', description: 'The report’s figures, divided in one way.' });
export type Breakdown = z.infer<typeof breakdown>;

export const flowSchema = z
  .object({
    homeId: id.nullable().describe('Where they applied from. Null for people of no partner.'),
    hostId: id.describe('The activities’ provider.'),
    figures: figuresSchema.describe('Its share.'),
  })
  .meta({ id: 'HomeHostFlow', description: 'One cell of the home × host matrix.' });

const genderCount = z
  .object({
    gender: gender.describe('As their profile had it when they applied.'),
    participants: z
      .int()
      .nullable()
      .describe('Null when under five, or when it would give away one that is.'),
  })
  .meta({ id: 'GenderCount', description: 'The participants of one gender.' });

export const annualReportSchema = z
  .object({
    totals: figuresSchema.describe('Everything in the caller’s scope.'),
    flows: z.array(flowSchema).describe('The cells that have an application.'),
    breakdowns: z.array(breakdown).describe('One for each dimension.'),
    genders: z
      .array(genderCount)
      .nullable()
      .describe('Null unless the range is one calendar year, or the caller is an Admin.'),
  })
  .meta({
    id: 'AnnualReport',
    description: 'Figures on the activities that end in a range of dates.',
  });
export type AnnualReport = z.infer<typeof annualReportSchema>;

const rangeInput = z.object({
  from: dateInput.describe('The range’s first day.'),
  to: dateInput.describe('Its last day.'),
});

const exportInput = rangeInput.extend({
  language: uiLanguage.default('en').describe('The language of its headings and labels.'),
});

export const annualReportEndpoints = {
  get: readEndpoint({
    path: '/api/AnnualReport/Get',
    summary:
      'Figures on the applications that the caller manages, or follows for their university, to activities whose last day is in a range.',
    access: 'signedIn',
    input: rangeInput,
    output: annualReportSchema,
  }),
  exportWorkbook: commandEndpoint({
    path: '/api/AnnualReport/Export',
    summary: 'Gives a short-lived address of the report as a workbook.',
    access: 'signedIn',
    input: exportInput,
    output: downloadSchema,
  }),
  exportParticipations: commandEndpoint({
    path: '/api/AnnualReport/ExportParticipations',
    summary:
      'Gives an Admin a short-lived address of a workbook with one pseudonymous row for each participation.',
    access: 'signedIn',
    input: exportInput,
    output: downloadSchema,
  }),
};
