import { z } from 'zod';
import { enumOf } from '../platform/fields.ts';
import { SDG_LEVELS, SDGS } from './vocabulary.ts';

export const sdg = enumOf('Sdg', SDGS, 'A Sustainable Development Goal of the United Nations.');

export const sdgGrade = z
  .object({
    sdg: sdg.describe('The goal.'),
    grade: z
      .int()
      .min(1)
      .max(SDG_LEVELS.length)
      .describe('1 discovery, 2 knowledge, 3 engagement, 4 action, 5 transformation.'),
  })
  .meta({ id: 'SdgGrade', description: 'The level that someone reached on one goal.' });
