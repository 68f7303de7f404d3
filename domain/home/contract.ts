import { z } from 'zod';
import { batchEndpoint, readEndpoint } from '../platform/endpoint.ts';
import { enumOf, id, instant } from '../platform/fields.ts';
import { sdg } from '../sdgs/contract.ts';
import { DUTY_KINDS } from './duties.ts';

export const agendaItemSchema = z
  .object({
    kind: enumOf(
      'AgendaKind',
      ['Offer', 'Draft', 'Answers', 'Meeting', 'Activity'],
      'Offer: a place to confirm. Draft: an unsent application. Answers: required questions to those with a place. Meeting: the next one of a timetable. Activity: one without a timetable, running or to come.',
    ).describe('What it is.'),
    activityId: id.describe('What it is about.'),
    dueAt: instant.describe('Its deadline, or when it begins.'),
  })
  .meta({
    id: 'AgendaItem',
    description: 'Something that needs a person, or comes next for them.',
  });

export type AgendaItem = z.infer<typeof agendaItemSchema>;

export const suggestionSchema = z
  .object({
    activityId: id.describe('What is suggested.'),
    interest: z.string().nullable().describe('The interest in their profile that it matches.'),
    goal: sdg
      .nullable()
      .describe('A goal of their communities or earlier activities that it serves.'),
    isForTheirLevel: z.boolean().describe('Whether it is meant for people at their study level.'),
  })
  .meta({ id: 'Suggestion', description: 'An activity that may suit a person, and why.' });

export type Suggestion = z.infer<typeof suggestionSchema>;

export const dutySchema = z
  .object({
    kind: enumOf('DutyKind', DUTY_KINDS, 'A kind of work that waits for staff.').describe(
      'What waits.',
    ),
    count: z.int().describe('How many.'),
  })
  .meta({ id: 'Duty', description: 'Work of one kind that waits for the caller.' });

export type Duty = z.infer<typeof dutySchema>;

const own = { access: 'signedIn', input: z.object({}) } as const;

export const homeEndpoints = {
  getAgenda: readEndpoint({
    ...own,
    path: '/api/Home/GetAgenda',
    summary: 'The few things that need the caller, and then those that come next for them.',
    output: z.array(agendaItemSchema),
  }),
  getSuggestions: readEndpoint({
    ...own,
    path: '/api/Home/GetSuggestions',
    summary: 'A few activities that are open to the caller, from their interests, goals and level.',
    output: z.array(suggestionSchema),
  }),
  getDiscussions: readEndpoint({
    ...own,
    path: '/api/Home/GetDiscussions',
    summary: 'The few threads of the caller’s communities in which someone wrote last.',
    output: z.array(id),
  }),
  getDuties: readEndpoint({
    ...own,
    path: '/api/Home/GetDuties',
    summary: 'The work that waits for the caller in the dashboard, the most urgent kind first.',
    output: z.array(dutySchema),
  }),
  getSimilar: batchEndpoint(
    'SimilarActivities',
    z.object({
      id: id.describe('The activity’s.'),
      similarIds: z.array(id).describe('The likest first.'),
    }),
  ),
};
