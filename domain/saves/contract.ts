import { z } from 'zod';
import { activitySchema } from '../activities/contract.ts';
import { activityFilter } from '../activities/inputs.ts';
import { batchEndpoint, commandEndpoint, nothing, readEndpoint } from '../platform/endpoint.ts';
import { enumOf, id, idOf, instant, line } from '../platform/fields.ts';
import { LIMITS } from '../platform/limits.ts';
import { listEndpoint } from '../platform/paging.ts';

export const savedSearchSchema = z
  .object({
    id,
    name: z.string().describe('What its owner calls it.'),
    path: z.string().describe('The finder’s address with its filter.'),
    savedAt: instant.describe('When it was saved.'),
  })
  .meta({
    id: 'SavedSearch',
    description: 'A filter of the finder, whose owner hears of each new activity that matches it.',
  });

export type SavedSearch = z.infer<typeof savedSearchSchema>;

const watchedFilter = z
  .object(
    activityFilter.omit({
      scope: true,
      status: true,
      providerId: true,
      externalIds: true,
      eqfLevel: true,
    }).shape,
  )
  .meta({
    id: 'WatchedFilter',
    description: 'The parts of an `ActivityFilter` that the finder has.',
  });

export type WatchedFilter = z.infer<typeof watchedFilter>;

export const savedSearchInput = z.object({
  name: line(LIMITS.title.max).min(1).describe('What to call it.'),
  filter: watchedFilter.describe('What new activities must match.'),
});

export const saveEndpoints = {
  getByIds: batchEndpoint('SavedActivities', z.object({ id: id.describe('The activity’s.') })),
  list: listEndpoint({
    path: '/api/SavedActivities/List',
    summary: 'The activities that the caller has saved.',
    access: 'signedIn',
    filter: z
      .object({
        hasDeadline: z
          .boolean()
          .optional()
          .describe('Only those that have not closed, and to which the caller has yet to apply.'),
      })
      .meta({ id: 'SavedActivityFilter', description: 'Narrows a list of saved activities.' }),
    sortField: enumOf(
      'SavedActivitySortField',
      ['ClosingSoonest'],
      'What saved activities are sorted by.',
    ).default('ClosingSoonest'),
    node: activitySchema,
  }),
  set: commandEndpoint({
    path: '/api/SavedActivities/Set',
    summary:
      'Saves an activity, so that the caller hears when it opens and before it closes, or stops that.',
    access: 'signedIn',
    input: z.object({
      activityId: idOf('Activity').describe('An approved activity.'),
      isSaved: z.boolean().describe('False takes it off the list.'),
    }),
    output: activitySchema,
  }),
};

export const savedSearchEndpoints = {
  getByIds: batchEndpoint('SavedSearches', savedSearchSchema),
  list: readEndpoint({
    path: '/api/SavedSearches/List',
    summary: `The caller’s saved searches, the newest first. There are ${LIMITS.saved.searches} at most.`,
    access: 'signedIn',
    input: z.object({}),
    output: z.array(savedSearchSchema),
  }),
  create: commandEndpoint({
    path: '/api/SavedSearches/Create',
    summary: 'Saves a filter of the finder. Saving the same filter again renames it.',
    access: 'signedIn',
    input: savedSearchInput,
    output: savedSearchSchema,
  }),
  delete: commandEndpoint({
    path: '/api/SavedSearches/Delete',
    summary: 'Deletes one of the caller’s saved searches.',
    access: 'signedIn',
    input: z.object({ id: idOf('SavedSearch').describe('The search to delete.') }),
    output: nothing,
  }),
};
