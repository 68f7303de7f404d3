import { z } from 'zod';
import { batchEndpoint, commandEndpoint } from '../platform/endpoint.ts';
import { enumOf, id, idOf, instant, text, titleInput } from '../platform/fields.ts';
import { LIMITS } from '../platform/limits.ts';
import { listByParentEndpoint, listEndpoint } from '../platform/paging.ts';

export const announcementSchema = z
  .object({
    id,
    subject: z.string().describe('Its subject line.'),
    body: z.string().describe('Its plain text.'),
    isForSelection: z
      .boolean()
      .describe('Whether it went to chosen applicants, and not to all participants.'),
    sentAt: instant.describe('When it was sent.'),
    activityId: id.describe('The activity that it is about.'),
    authorId: id.describe('Who wrote it.'),
  })
  .meta({
    id: 'Announcement',
    description:
      'A message from an activity’s organisers to its participants, or to chosen applicants.',
  });

export type Announcement = z.infer<typeof announcementSchema>;

export const announcementSendInput = z.object({
  activityId: idOf('Activity').describe('The activity whose participants are written to.'),
  subject: titleInput.describe('Its subject line.'),
  body: text(LIMITS.note).min(1).describe('Its plain text.'),
  enrollmentIds: z
    .array(idOf('Enrollment'))
    .min(1)
    .max(LIMITS.selection)
    .optional()
    .describe('Writes to these applicants alone, whatever their state.'),
});

const list = listEndpoint({
  path: '/api/Announcements/ListByActivities',
  summary: 'What an activity’s organisers wrote to its participants. Empty for anyone else.',
  access: 'public',
  filter: z
    .object({ authorId: idOf('User').optional().describe('Written by this person.') })
    .meta({ id: 'AnnouncementFilter', description: 'Narrows a list of announcements.' }),
  sortField: enumOf(
    'AnnouncementSortField',
    ['CreationDate'],
    'What announcements are sorted by.',
  ).default('CreationDate'),
  node: announcementSchema,
});

export const announcementEndpoints = {
  getByIds: batchEndpoint('Announcements', announcementSchema),
  listByActivities: listByParentEndpoint(list, { path: list.path, summary: list.summary }),
  send: commandEndpoint({
    path: '/api/Announcements/Send',
    summary: 'Writes to everyone who has accepted a place in an activity, or to chosen applicants.',
    access: 'signedIn',
    input: announcementSendInput,
    output: announcementSchema,
  }),
};
