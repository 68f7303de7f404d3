import { z } from 'zod';
import { readEndpoint } from '../platform/endpoint.ts';
import { enumOf } from '../platform/fields.ts';

const bar = z
  .object({
    label: z
      .string()
      .describe(
        'A month as `2027-03`, an institution, a goal, or `home → host`. Empty for people of no partner.',
      ),
    count: z.int().describe('How many.'),
  })
  .meta({ id: 'ChartRow', description: 'One figure of a chart.' });

export const chartSchema = z
  .object({
    name: enumOf(
      'ChartName',
      [
        'ApplicationsByMonth',
        'BadgesByMonth',
        'ApplicationsByInstitution',
        'ApplicationsByGoal',
        'Mobility',
      ],
      'What a chart counts.',
    ).describe('What it counts.'),
    rows: z.array(bar).describe('Months in order, and anything else from the largest.'),
  })
  .meta({ id: 'Chart', description: 'Figures for the last twelve months.' });

export type Chart = z.infer<typeof chartSchema>;

export const statisticsEndpoints = {
  get: readEndpoint({
    path: '/api/Statistics/Get',
    summary: 'Figures on the applications that the caller manages.',
    access: 'signedIn',
    input: z.object({}),
    output: z.array(chartSchema),
  }),
};
