import { z } from 'zod';
import { commandEndpoint, readEndpoint } from '../platform/endpoint.ts';
import { idOf } from '../platform/fields.ts';
import { gradesInput } from './contract.ts';

const skipSchema = z
  .object({
    reason: z.string().describe('The error code that issuing to them gave.'),
    count: z.int().describe('How many people.'),
  })
  .meta({
    id: 'BulkIssueSkip',
    description: 'People whom a bulk issue passed over for one reason.',
  });

export const bulkIssueSchema = z
  .object({
    eligible: z.int().describe('Confirmed participants who have never been issued the badge.'),
    ungraded: z.int().describe('How many of them have no recorded grades of their own.'),
    total: z.int().describe('How many people the latest run is for. 0 before the first.'),
    pending: z.int().describe('How many of them it has yet to reach.'),
    issued: z.int().describe('How many badges it has signed.'),
    skipped: z.array(skipSchema).describe('Those whom it passed over.'),
  })
  .meta({
    id: 'BulkIssue',
    description: 'Who waits for an activity’s badge, and how far issuing has come.',
  });
export type BulkIssue = z.infer<typeof bulkIssueSchema>;

const ofActivity = z.object({ activityId: idOf('Activity').describe('The activity.') });

export const bulkIssueStartInput = ofActivity.extend({
  grades: gradesInput
    .optional()
    .describe('For those who have no recorded grades: one for each of the activity’s goals.'),
});

export const bulkIssueEndpoints = {
  get: readEndpoint({
    path: '/api/BulkIssues/Get',
    summary: 'The progress of issuing an activity’s badge. Null for anyone who does not manage it.',
    access: 'signedIn',
    input: ofActivity,
    output: bulkIssueSchema.nullable(),
  }),
  start: commandEndpoint({
    path: '/api/BulkIssues/Start',
    summary:
      'Issues an activity’s badge, in the background, to every confirmed participant who has never had it.',
    access: 'signedIn',
    input: bulkIssueStartInput,
    output: bulkIssueSchema,
  }),
};
