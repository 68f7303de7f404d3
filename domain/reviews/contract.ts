import { z } from 'zod';
import { enrollmentSchema } from '../enrollments/contract.ts';
import { batchEndpoint, commandEndpoint } from '../platform/endpoint.ts';
import {
  clearable,
  distinctList,
  id,
  idOf,
  instant,
  line,
  setOf,
  text,
  version,
  versionedInput,
} from '../platform/fields.ts';
import { LIMITS } from '../platform/limits.ts';

const { reviewers, criteria, weight, mark } = LIMITS.committee;

const criterionSchema = z
  .object({
    name: z.string().describe('What is judged.'),
    weight: z.int().describe('How much it counts against the others.'),
  })
  .meta({ id: 'Criterion', description: 'One thing that reviewers mark.' });
export type Criterion = z.infer<typeof criterionSchema>;

export const committeeSchema = z
  .object({
    id: id.describe('The activity’s.'),
    version,
    criteria: z.array(criterionSchema).describe('In the order of a score’s marks.'),
    hasScores: z.boolean().describe('Once it has, its criteria can only be renamed.'),
    reviewerIds: z.array(id).describe('Its members.'),
  })
  .meta({ id: 'Committee', description: 'Who scores an activity’s applications, and on what.' });
export type Committee = z.infer<typeof committeeSchema>;

export const scoreSchema = z
  .object({
    reviewerId: id.describe('Who gave it.'),
    marks: z.array(z.int()).describe('One for each criterion, in their order.'),
    total: z.number().describe('The marks’ weighted mean.'),
    comment: z.string().nullable().describe('What the reviewer wrote.'),
    scoredAt: instant.describe('When it was last changed.'),
  })
  .meta({ id: 'Score', description: 'One reviewer’s judgement of one application.' });
export type Score = z.infer<typeof scoreSchema>;

export const assessmentSchema = z
  .object({
    id: id.describe('The enrollment’s.'),
    scores: z
      .array(scoreSchema)
      .describe('Those of the committee’s present members, oldest first.'),
    viewerScore: scoreSchema.nullable().describe('The caller’s own.'),
    mean: z.number().describe('The mean of their totals.'),
    count: z.int().describe('How many there are.'),
    spread: z.number().describe('The highest total less the lowest.'),
  })
  .meta({ id: 'Assessment', description: 'The scores of one application.' });
export type Assessment = z.infer<typeof assessmentSchema>;

export const committeeInput = z.object({
  activityId: idOf('Activity').describe('The activity whose applications it scores.'),
  expectedVersion: z
    .int32()
    .describe('The committee’s version that the caller saw, or 0 for a new one.'),
  reviewerIds: setOf(idOf('User'), reviewers).describe(
    'All its members. The scores of one who leaves no longer count.',
  ),
  criteria: distinctList(
    z
      .object({
        name: line(LIMITS.title.max).min(1).describe('What is judged.'),
        weight: z.int().min(1).max(weight).describe('How much it counts against the others.'),
      })
      .meta({ id: 'PlannedCriterion', description: 'One thing that reviewers are to mark.' }),
    { by: 'name', max: criteria },
  ).describe('All of them, and at least one.'),
});

export const scoreInput = versionedInput('Enrollment').extend({
  marks: z
    .array(z.int().min(0).max(mark))
    .max(criteria)
    .describe(`One for each criterion, in their order, from 0 to ${mark}.`),
  comment: clearable(text(LIMITS.note)).describe('For the organisers and the other reviewers.'),
});

export const reviewEndpoints = {
  getCommittees: batchEndpoint('Committees', committeeSchema),
  setCommittee: commandEndpoint({
    path: '/api/Committees/Set',
    summary: 'Names an activity’s reviewers, and what they mark.',
    access: 'signedIn',
    input: committeeInput,
    output: committeeSchema,
  }),
  getAssessments: batchEndpoint('Scores', assessmentSchema),
  score: commandEndpoint({
    path: '/api/Scores/Save',
    summary:
      'Gives or changes the caller’s score of an application on which no place has been given or refused.',
    access: 'signedIn',
    input: scoreInput,
    output: enrollmentSchema,
  }),
};
