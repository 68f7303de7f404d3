import { z } from 'zod';
import { questionKeyInput } from '../activities/questions.ts';
import { enrollmentFilter } from '../enrollments/inputs.ts';
import { enumOf, line, searchWordsInput, setOf } from '../platform/fields.ts';
import { LIMITS } from '../platform/limits.ts';
import { pagingInput } from '../platform/paging.ts';
import { tableFileInput } from '../spreadsheets/contract.ts';
import { APPLICATION_SORT_FIELDS } from './vocabulary.ts';

export const applicationSortField = enumOf(
  'ApplicationSortField',
  APPLICATION_SORT_FIELDS,
  'As for enrollments, or by the mean Score, best first, or by the Answer to `sortedAnswerKey`.',
);

export const applicationFilter = z
  .object({
    ...enrollmentFilter.shape,
    answerKey: questionKeyInput
      .optional()
      .describe('Has an answer to this question that the caller may read.'),
    answerValues: setOf(line(LIMITS.shortText), LIMITS.form.choices).describe(
      'That answer has any of these values.',
    ),
    answerPattern: searchWordsInput('answer to `answerKey`'),
    sortedAnswerKey: questionKeyInput
      .optional()
      .describe('The question that the sort by Answer goes by.'),
    minimumScore: z
      .number()
      .min(0)
      .max(LIMITS.committee.mark)
      .optional()
      .describe('The mean score that the caller may read is at least this.'),
    isScoredByViewer: z.boolean().optional().describe('Whether the caller has scored it.'),
  })
  .meta({
    id: 'ApplicationFilter',
    description: 'Narrows a list of applications. All parts must hold.',
  });

export type ApplicationFilter = z.infer<typeof applicationFilter>;

export const applicationExportInput = z.object({
  ...applicationFilter.shape,
  ...tableFileInput.shape,
  sortField: applicationSortField.default('ApplicationDate').describe('The order of the rows.'),
  sortDirection: pagingInput.shape.sortDirection,
});
