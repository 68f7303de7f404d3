import { z } from 'zod';
import { enrollmentFilter } from '../enrollments/inputs.ts';
import { clearable, enumOf, idOf, line, setOf, text } from '../platform/fields.ts';
import { LIMITS } from '../platform/limits.ts';
import { RECOGNITION_STATUSES, RESULT_SORT_FIELDS } from './vocabulary.ts';

const { mark, markNames, highestMark } = LIMITS.results;

export const recognitionStatus = enumOf(
  'RecognitionStatus',
  RECOGNITION_STATUSES,
  'What a home university has made of the credits earned: nothing yet, all of them, some, or none.',
);

export const resultSortField = enumOf(
  'ResultSortField',
  RESULT_SORT_FIELDS,
  'What results are sorted by. Name is the activity’s.',
).default('ReleaseDate');

export const resultFilter = enrollmentFilter
  .pick({ scope: true, activityId: true, activityNamePattern: true, userNamePattern: true })
  .extend({ recognitions: setOf(recognitionStatus).describe('Its recognition is any of these.') })
  .meta({ id: 'ResultFilter', description: 'Narrows a list of results. All parts must hold.' });

export const sheetInput = z.object({
  activityId: idOf('Activity').describe('The activity.'),
  expectedVersion: z.int32().describe('The version of its `resultSheet` that the caller saw.'),
});

const bound = clearable(z.int().min(-highestMark).max(highestMark));

export const scaleInput = sheetInput.extend({
  lowest: bound.describe('With `highest`, makes marks numbers of up to two decimals.'),
  highest: bound.describe('The other end of that range.'),
  names: setOf(line(mark).min(1), markNames).describe('In place of a range: every mark there is.'),
});

export const outcomeInput = z.object({
  isPassed: z.boolean().describe('Whether they passed.'),
  mark: clearable(line(mark)).describe('On the activity’s scale. Without it there is none.'),
  credits: clearable(z.number().min(0)).describe(
    'Up to the activity’s. Without it, a pass earns them all.',
  ),
});

export const draftInput = outcomeInput.extend({
  isPassed: z.boolean().nullable().describe('Whether they passed. Null removes the draft.'),
});

export const draftsInput = sheetInput.extend({
  items: z
    .array(
      draftInput
        .extend({ id: idOf('Enrollment').describe('That of someone who took part.') })
        .meta({ id: 'ResultDraft', description: 'One participant’s whole result.' }),
    )
    .max(LIMITS.batchSize)
    .describe(`At most ${LIMITS.batchSize} results.`),
});

export const releasedInput = z.object({
  id: idOf('Enrollment').describe('The enrollment whose result it is.'),
  expectedVersion: z.int32().describe('The version of the result that the caller saw.'),
});

export const correctionInput = releasedInput.extend({
  ...outcomeInput.shape,
  reason: text(LIMITS.note).min(1).describe('Why. The student and their university are told.'),
});
