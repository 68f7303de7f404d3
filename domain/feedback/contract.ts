import { z } from 'zod';
import { batchEndpoint, commandEndpoint, nothing, readEndpoint } from '../platform/endpoint.ts';
import { clearable, id, idOf, text } from '../platform/fields.ts';
import { LIMITS } from '../platform/limits.ts';
import { FEEDBACK, RATINGS } from './rules.ts';

const feedbackRequestSchema = z
  .object({
    id: id.describe('The enrollment’s.'),
    isAnswered: z.boolean().describe('Whether they have given theirs.'),
    isOpen: z.boolean().describe('Whether they can give it now.'),
  })
  .meta({ id: 'FeedbackRequest', description: 'Where a participant stands with their feedback.' });
export type FeedbackRequest = z.infer<typeof feedbackRequestSchema>;

const ratingCount = z
  .object({
    rating: z.int().describe('From 1 to 5, which is the best.'),
    count: z.int().describe('How many gave it.'),
  })
  .meta({ id: 'RatingCount', description: 'How often a rating was given.' });

export const feedbackSummarySchema = z
  .object({
    count: z.int().describe('The answers that it holds.'),
    mean: z.number().describe('The mean of their ratings.'),
    ratings: z.array(ratingCount).describe('Every rating, from the lowest.'),
    commentCount: z.int().describe('How many of them have a comment.'),
    comments: z
      .array(z.string())
      .describe(`One page of ${FEEDBACK.commentsInPage} comments, in alphabetical order.`),
  })
  .meta({ id: 'FeedbackSummary', description: 'What participants said, without who or when.' });
export type FeedbackSummary = z.infer<typeof feedbackSummarySchema>;

export const feedbackInput = z.object({
  enrollmentId: idOf('Enrollment').describe('The caller’s own.'),
  rating: z.int().min(1).max(RATINGS.length).describe('From 1 to 5, which is the best.'),
  comment: clearable(text(LIMITS.note)).describe('Shown without a name or a rating.'),
});

export const feedbackEndpoints = {
  getRequests: batchEndpoint('FeedbackRequests', feedbackRequestSchema),
  give: commandEndpoint({
    path: '/api/Feedback/Give',
    summary: `Gives a participant’s one anonymous answer, within ${FEEDBACK.daysToAnswer} days of the activity’s end.`,
    access: 'signedIn',
    input: feedbackInput,
    output: nothing,
  }),
  getSummary: readEndpoint({
    path: '/api/Feedback/GetSummary',
    summary: `An ended activity’s feedback, for its organisers and approvers. Null for anyone else, and below ${FEEDBACK.fewestShown} answers. Later answers join it once ${FEEDBACK.fewestShown} or more are new.`,
    access: 'signedIn',
    input: z.object({
      activityId: idOf('Activity').describe('The activity.'),
      page: z.int().min(1).max(LIMITS.pageNumber).optional().describe('Of the comments, from 1.'),
    }),
    output: feedbackSummarySchema.nullable(),
  }),
};
