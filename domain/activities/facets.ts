import { z } from 'zod';
import { readEndpoint } from '../platform/endpoint.ts';
import { correctedSearch } from '../search/contract.ts';
import { activityFilter } from './inputs.ts';

const valueCounts = z.array(
  z
    .object({
      value: z.string().describe('The value.'),
      count: z.int().describe('How many activities would be listed.'),
    })
    .meta({ id: 'FacetCount', description: 'How many activities one choice gives.' }),
);

const about = (name: string): string =>
  `For each value of \`${name}\` that gives any, with the rest of the filter as it is.`;

export const activityFacetsSchema = z
  .object({
    correctedSearch,
    stems: z
      .array(z.string())
      .describe('What the words that match `search` begin with, without case or accents.'),
    offerTypes: valueCounts.describe(about('offerTypes')),
    participationModes: valueCounts.describe(about('participationModes')),
    languages: valueCounts.describe(about('languages')),
    countries: valueCounts.describe(about('countries')),
    widenings: valueCounts.describe(
      'When nothing matches: the names of the filter’s parts without which something would, the most fruitful first.',
    ),
  })
  .meta({ id: 'ActivityFacets', description: 'What a change of a filter would give.' });

export type ActivityFacets = z.infer<typeof activityFacetsSchema>;

export const activityFacetsEndpoint = readEndpoint({
  path: '/api/Activities/GetFacets',
  summary: 'Counts the activities that each main choice of a filter would give.',
  access: 'public',
  input: z.object(activityFilter.shape),
  output: activityFacetsSchema,
});
