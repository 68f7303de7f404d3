import { z } from 'zod';

const label = z.string().min(1).describe('What is asked.');

const question = z
  .discriminatedUnion('kind', [
    z
      .object({ kind: z.literal('Text'), label, maxLength: z.int().optional() })
      .meta({ id: 'SampleText' }),
    z
      .object({ kind: z.literal('Choice'), label, choices: z.array(z.string()).min(1) })
      .meta({ id: 'SampleChoice' }),
  ])
  .meta({ id: 'Sample' });

/** A contract with a list of a discriminated union, and a value of it. */
export const sampleForm = z
  .object({ questions: z.array(question).max(3) })
  .meta({ id: 'SampleForm' });

export const SAMPLE_QUESTIONS = [
  { kind: 'Text', label: 'Why?', maxLength: 200 },
  { kind: 'Choice', label: 'Diet', choices: ['Any', 'Vegan'] },
];
