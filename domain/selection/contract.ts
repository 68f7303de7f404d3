import { z } from 'zod';
import { activitySchema } from '../activities/contract.ts';
import { enrollmentSchema } from '../enrollments/contract.ts';
import { batchEndpoint, commandEndpoint, readEndpoint } from '../platform/endpoint.ts';
import { dateInput, enumOf, id, idOf, instant, line } from '../platform/fields.ts';
import { LIMITS } from '../platform/limits.ts';
import { listEndpoint } from '../platform/paging.ts';
import { downloadSchema } from '../spreadsheets/contract.ts';
import { applicationExportInput, applicationFilter, applicationSortField } from './inputs.ts';
import { TASK_KINDS } from './vocabulary.ts';

export const rankedSchema = z
  .object({
    enrollmentId: id.describe('The application.'),
    mean: z.number().describe('Its mean score.'),
    getsPlace: z.boolean().describe('True for a place, and false for the waiting list.'),
  })
  .meta({
    id: 'RankedApplication',
    description: 'What filling the places would do to one application.',
  });

export const fillPlanSchema = z
  .object({
    ranking: z
      .array(rankedSchema)
      .describe(
        `Best first, and at most ${LIMITS.fillPreview}. Equal scores go by who applied first.`,
      ),
    placeCount: z.int().describe('How many get a place.'),
    waitingCount: z.int().describe('How many go on the waiting list, in the order of the ranking.'),
    unscoredCount: z
      .int()
      .describe('How many are left as they are, because nobody has scored them.'),
    refusedCount: z
      .int()
      .describe('How many are left as they are, because their university has refused them.'),
    fingerprint: z.string().describe('What `activityFillPlaces` takes, to do exactly this.'),
  })
  .meta({
    id: 'FillPlan',
    description:
      'How the best-ranked applications fit the free places, the quotas and the confirmations.',
  });
export type FillPlan = z.infer<typeof fillPlanSchema>;

export const applicationEventSchema = z
  .object({
    action: z
      .string()
      .describe('What happened, as the audit log names it, such as `applied` or `homeWaived`.'),
    occurredAt: instant.describe('When.'),
    actorId: id.nullable().describe('Who did it. Null for the system.'),
  })
  .meta({ id: 'ApplicationEvent', description: 'One step in an application’s history.' });
export type ApplicationEvent = z.infer<typeof applicationEventSchema>;

export const taskSchema = z
  .object({
    kind: enumOf('OrganiserTaskKind', TASK_KINDS, 'A step in running an activity.').describe(
      'What it is.',
    ),
    count: z.int().describe('How many applications it concerns.'),
  })
  .meta({
    id: 'OrganiserTask',
    description: 'What an activity’s organisers have to do, or are waiting for.',
  });
export type Task = z.infer<typeof taskSchema>;

const ofActivity = z.object({ activityId: idOf('Activity').describe('The activity.') });

export const nextEditionInput = ofActivity.extend({
  periodStartDate: dateInput.describe(
    'The new edition’s first day. Its other dates move by as many days.',
  ),
});

export const selectionEndpoints = {
  list: listEndpoint({
    path: '/api/Applications/List',
    summary:
      'Enrollments, which can also be filtered and sorted by the answers and scores that the caller may read.',
    access: 'signedIn',
    filter: applicationFilter,
    sortField: applicationSortField.default('ApplicationDate'),
    node: enrollmentSchema,
  }),
  getTasks: batchEndpoint(
    'OrganiserTasks',
    z.object({ id: id.describe('The activity’s.'), task: taskSchema }),
  ),
  getHistory: readEndpoint({
    path: '/api/Applications/GetHistory',
    summary:
      'The latest steps of an application, oldest first. Empty for anyone but its organisers.',
    access: 'signedIn',
    input: z.object({ enrollmentId: idOf('Enrollment').describe('The application.') }),
    output: z.array(applicationEventSchema),
  }),
  exportTable: commandEndpoint({
    path: '/api/Applications/Export',
    summary:
      'Gives the address of a filtered list as a table. That of one activity has a column for each question.',
    access: 'signedIn',
    input: applicationExportInput,
    output: downloadSchema,
  }),
  exportFiles: commandEndpoint({
    path: '/api/Applications/ExportFiles',
    summary:
      'Gives the address of a ZIP with the files of one activity’s filtered applications, in a folder for each.',
    access: 'signedIn',
    input: z.object({ ...applicationFilter.shape, ...ofActivity.shape }),
    output: downloadSchema,
  }),
  previewFill: readEndpoint({
    path: '/api/Applications/PreviewFill',
    summary: 'What filling an activity’s places from the ranking would do. For its organisers.',
    access: 'signedIn',
    input: ofActivity,
    output: fillPlanSchema
      .nullable()
      .describe(
        'Null while the ranking holds the caller’s own application, or one that they have yet to score.',
      ),
  }),
  fill: commandEndpoint({
    path: '/api/Applications/Fill',
    summary: 'Does what the preview showed, or nothing if that has changed since.',
    access: 'signedIn',
    input: ofActivity.extend({ fingerprint: line(LIMITS.shortText).describe('The preview’s.') }),
    output: activitySchema,
  }),
  beginNextEdition: commandEndpoint({
    path: '/api/Activities/BeginNextEdition',
    summary:
      'Begins a draft with an activity’s texts, form, quotas, criteria, team and badge, on later dates.',
    access: 'signedIn',
    input: nextEditionInput,
    output: activitySchema,
  }),
};
