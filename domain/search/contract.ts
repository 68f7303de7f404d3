import { z } from 'zod';
import { readEndpoint } from '../platform/endpoint.ts';
import { enumOf, id, line } from '../platform/fields.ts';
import { LIMITS } from '../platform/limits.ts';
import { listEndpoint } from '../platform/paging.ts';
import { uiLanguage } from '../users/inputs.ts';
import { SEARCH_KINDS } from './vocabulary.ts';

const searchKind = enumOf('SearchKind', SEARCH_KINDS, 'A kind of item that search finds.');

export const rankedSearchInput = line(LIMITS.searchPattern).describe(
  `Words that must all occur, in any English or Romanian form or as the start of a word. A quoted phrase must occur as a phrase. When nothing matches, a typo is forgiven. The first ${LIMITS.searchWords} words count.`,
);

export const correctedSearch = z
  .string()
  .nullable()
  .describe('What was searched for instead, because the words as typed match nothing.');

export const snippetPartSchema = z
  .object({
    text: z.string().describe('The text.'),
    isMatch: z.boolean().describe('Whether it is what was searched for.'),
  })
  .meta({ id: 'SnippetPart', description: 'A stretch of plain text in a snippet.' });

export const searchHitSchema = z
  .object({
    id,
    kind: searchKind.describe('What was found.'),
    path: z.string().describe('Its page on this site.'),
    title: z.array(snippetPartSchema).describe('Its title, with the matching words set apart.'),
    snippet: z.array(snippetPartSchema).describe('A few lines around the first matching word.'),
  })
  .meta({ id: 'SearchHit', description: 'An item that a search found.' });

export type SearchHit = z.infer<typeof searchHitSchema>;

export const searchSummarySchema = z
  .object({
    correctedSearch,
    counts: z
      .array(
        z
          .object({
            kind: searchKind.describe('What was counted.'),
            count: z.int().describe(`How many match. Posts count up to ${LIMITS.search.posts}.`),
          })
          .meta({ id: 'SearchCount', description: 'How many items of one kind match.' }),
      )
      .describe('For each kind that has a match.'),
  })
  .meta({ id: 'SearchSummary', description: 'How a search was read, and how much it finds.' });

export type SearchSummary = z.infer<typeof searchSummarySchema>;

export const searchEndpoints = {
  list: listEndpoint({
    path: '/api/Search/List',
    summary: 'The activities, communities, posts, articles and FAQ answers that a search finds.',
    access: 'public',
    filter: z
      .object({
        search: rankedSearchInput.optional(),
        kind: searchKind.optional().describe('Only these.'),
        language: uiLanguage
          .optional()
          .describe('The language in which articles and the FAQ are shown. English by default.'),
      })
      .meta({ id: 'SearchFilter', description: 'What to search for.' }),
    sortField: enumOf('SearchSortField', ['Relevance'], 'What hits are sorted by.').default(
      'Relevance',
    ),
    node: searchHitSchema,
  }),
  summarise: readEndpoint({
    path: '/api/Search/Summarise',
    summary: 'How many items of each kind a search finds, and whether a typo was forgiven.',
    access: 'public',
    input: z.object({ search: rankedSearchInput }),
    output: searchSummarySchema,
  }),
};
