import { z } from 'zod';
import { enrollmentSchema } from '../enrollments/contract.ts';
import { bulkEndpoint, bulkInput } from '../platform/bulk.ts';
import { commandEndpoint } from '../platform/endpoint.ts';
import { clearable, text } from '../platform/fields.ts';
import { LIMITS } from '../platform/limits.ts';
import { pagingInput } from '../platform/paging.ts';
import { releasedInput, resultFilter, resultSortField } from '../results/inputs.ts';
import { downloadSchema, tableFileInput } from '../spreadsheets/contract.ts';

const many = bulkInput('Enrollment');

export const recognitionEndpoints = {
  record: commandEndpoint({
    path: '/api/Recognitions/Record',
    summary: 'Records, for the student’s own university, how many of their credits it recognises.',
    access: 'signedIn',
    input: releasedInput.extend({
      credits: z.number().min(0).describe('Up to those earned.'),
      reason: clearable(text(LIMITS.note)).describe(
        'What the student is told. Needed unless all are recognised.',
      ),
    }),
    output: enrollmentSchema,
  }),
  grantMany: bulkEndpoint({
    path: '/api/Recognitions/GrantMany',
    summary: 'Recognises all the credits of several results. Each version is that of the result.',
    input: many,
  }),
  refuseMany: bulkEndpoint({
    path: '/api/Recognitions/RefuseMany',
    summary:
      'Recognises no credit of several results, with one reason for all. Each version is that of the result.',
    input: many.extend({
      reason: text(LIMITS.note).min(1).describe('What the students are told.'),
    }),
  }),
  export: commandEndpoint({
    path: '/api/Recognitions/Export',
    summary: 'Gives the address of a filtered list of results and their recognition, as a table.',
    access: 'signedIn',
    input: z.object({
      ...resultFilter.shape,
      ...tableFileInput.shape,
      sortField: resultSortField.describe('The order of the rows.'),
      sortDirection: pagingInput.shape.sortDirection,
    }),
    output: downloadSchema,
  }),
};
