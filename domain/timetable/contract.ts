import { z } from 'zod';
import { activitySchema } from '../activities/contract.ts';
import { batchEndpoint, commandEndpoint, nothing } from '../platform/endpoint.ts';
import { enumOf, id, idOf, instant, url, version } from '../platform/fields.ts';
import { listByParentEndpoint, listEndpoint } from '../platform/paging.ts';
import { meetingAddInput, meetingUpdateInput, timetableMoveInput } from './inputs.ts';

export const meetingSchema = z
  .object({
    id,
    version,
    activityId: id.describe('The activity that it is part of.'),
    title: z.string().describe('What it is called.'),
    startsAt: instant.describe('When it starts.'),
    endsAt: instant.describe('When it ends.'),
    location: z.string().nullable().describe('Its room. Null when it is online only.'),
    isOnline: z.boolean().describe('Whether it has a joining link.'),
    joinUrl: url
      .nullable()
      .describe('Its joining link, for organisers and those who have accepted a place.'),
    isOutsidePeriod: z
      .boolean()
      .describe(
        'Whether the activity’s period has moved away from it. Only organisers then see it.',
      ),
  })
  .meta({ id: 'Meeting', description: 'One entry of an activity’s timetable.' });

export type Meeting = z.infer<typeof meetingSchema>;

const list = listEndpoint({
  path: '/api/Meetings/ListByActivities',
  summary: 'An activity’s timetable, from the earliest meeting.',
  access: 'public',
  filter: z
    .object({
      isUpcoming: z
        .boolean()
        .optional()
        .describe('True for those that are neither over nor cancelled, false for the others.'),
      isOutsidePeriod: z.boolean().optional().describe('By whether they lie outside the period.'),
    })
    .meta({ id: 'MeetingFilter', description: 'Narrows a list of meetings.' }),
  sortField: enumOf('MeetingSortField', ['StartDate'], 'What meetings are sorted by.').default(
    'StartDate',
  ),
  node: meetingSchema,
});

export const timetableEndpoints = {
  getByIds: batchEndpoint('Meetings', meetingSchema),
  listByActivities: listByParentEndpoint(list, { path: list.path, summary: list.summary }),
  add: commandEndpoint({
    path: '/api/Meetings/Add',
    summary: 'Adds a meeting to an activity’s timetable, or one for each week.',
    access: 'signedIn',
    input: meetingAddInput,
    output: activitySchema,
  }),
  update: commandEndpoint({
    path: '/api/Meetings/Update',
    summary: 'Changes a meeting, without an amendment.',
    access: 'signedIn',
    input: meetingUpdateInput,
    output: meetingSchema,
  }),
  delete: commandEndpoint({
    path: '/api/Meetings/Delete',
    summary: 'Takes a meeting off the timetable.',
    access: 'signedIn',
    input: z.object({ id: idOf('Meeting').describe('The meeting to delete.') }),
    output: nothing,
  }),
  move: commandEndpoint({
    path: '/api/Meetings/MoveAll',
    summary: 'Moves every meeting of an activity by the same number of days, keeping their hours.',
    access: 'signedIn',
    input: timetableMoveInput,
    output: activitySchema,
  }),
};
