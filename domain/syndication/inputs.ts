import { z } from 'zod';
import { activityEndpoints } from '../activities/contract.ts';
import { activityFilter } from '../activities/inputs.ts';
import { DEFAULT_LANGUAGE, UI_LANGUAGES } from '../platform/languages.ts';
import { LIMITS } from '../platform/limits.ts';
import { pagingInput } from '../platform/paging.ts';
import { colourInput } from '../site/settings.ts';

const pageSize = z.int().min(1).max(LIMITS.pageSize).describe('How many activities a page has.');

/** The finder's search values, but for those that need someone to be signed in. */
export const feedInput = z.object({
  ...activityFilter.omit({ scope: true, status: true, isOpenToMe: true }).shape,
  ...pagingInput.pick({ page: true, sortDirection: true }).shape,
  sortField: activityEndpoints.list.sortField.unwrap().optional().describe('What to sort by.'),
  pageSize: pageSize.default(50),
  lng: z.enum(UI_LANGUAGES).default(DEFAULT_LANGUAGE).describe('The language of our own words.'),
});
export type FeedInput = z.infer<typeof feedInput>;

export const embedInput = feedInput.extend({
  pageSize: pageSize.default(12),
  colour: z
    .string()
    .transform((given) => given.replace(/^#?/, '#'))
    .pipe(colourInput)
    .optional()
    .describe('As `2f43c4`, dark enough for white text. The site’s own by default.'),
});
