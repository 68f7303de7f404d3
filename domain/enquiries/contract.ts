import { z } from 'zod';
import { allowedActionsOf } from '../access/contract.ts';
import { batchEndpoint, commandEndpoint } from '../platform/endpoint.ts';
import { enumOf, id, idOf, instant, text } from '../platform/fields.ts';
import { LIMITS } from '../platform/limits.ts';
import { listEndpoint } from '../platform/paging.ts';
import { enquiryPolicy } from './policy.ts';

export const enquirySchema = z
  .object({
    id,
    question: z.string().describe('Its plain text.'),
    askedAt: instant.describe('When it was asked.'),
    answer: z.string().nullable().describe('The organisers’ answer, in plain text.'),
    answeredAt: instant.nullable().describe('When it was answered.'),
    activityId: id.describe('What it is about.'),
    askerId: id.describe('Who asked.'),
    allowedActions: allowedActionsOf(enquiryPolicy),
  })
  .meta({
    id: 'Enquiry',
    description: 'A question to an activity’s organisers, which only they and its asker see.',
  });

export type Enquiry = z.infer<typeof enquirySchema>;

export const enquirySendInput = z.object({
  activityId: idOf('Activity').describe('The activity whose organisers are asked.'),
  question: text(LIMITS.note).min(1).describe('Its plain text.'),
});

export const enquiryAnswerInput = z.object({
  id: idOf('Enquiry').describe('The question to answer.'),
  answer: text(LIMITS.note).min(1).describe('Its plain text.'),
});

export const enquiryEndpoints = {
  getByIds: batchEndpoint('Enquiries', enquirySchema),
  list: listEndpoint({
    path: '/api/Enquiries/List',
    summary: 'Questions to organisers.',
    access: 'signedIn',
    filter: z
      .object({
        scope: enumOf(
          'EnquiryScope',
          ['Own', 'Managed'],
          'Own: those that the caller asked. Managed: those about activities that the caller runs or administers.',
        )
          .optional()
          .describe('Own by default.'),
        activityId: idOf('Activity').optional().describe('About this activity.'),
        isAnswered: z.boolean().optional().describe('Whether it has an answer.'),
      })
      .meta({ id: 'EnquiryFilter', description: 'Narrows a list of questions.' }),
    sortField: enumOf(
      'EnquirySortField',
      ['CreationDate'],
      'What questions are sorted by.',
    ).default('CreationDate'),
    node: enquirySchema,
  }),
  send: commandEndpoint({
    path: '/api/Enquiries/Send',
    summary: 'Asks an activity’s organisers a question. Neither side learns the other’s address.',
    access: 'signedIn',
    input: enquirySendInput,
    output: enquirySchema,
  }),
  answer: commandEndpoint({
    path: '/api/Enquiries/Answer',
    summary: 'Answers a question, once.',
    access: 'signedIn',
    input: enquiryAnswerInput,
    output: enquirySchema,
  }),
};
