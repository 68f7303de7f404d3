import type { Question } from './questions.ts';

type Outline = Pick<Question, 'kind'> &
  Partial<Pick<Question, 'isRequired' | 'isSensitive' | 'stage' | 'choices'>>;

const FOR_TRAVEL = { stage: 'PlaceConfirmed', isSensitive: true } as const;

/** Ready-made questions, by their keys. The client's catalogue has their words. */
export const QUESTION_SETS = {
  academic: {
    motivation: { kind: 'LongText', isRequired: true },
    cv: { kind: 'File', isRequired: true },
    transcript: { kind: 'File' },
    languageLevel: {
      kind: 'OneChoice',
      isRequired: true,
      choices: ['A1', 'A2', 'B1', 'B2', 'C1', 'C2'],
    },
  },
  travel: {
    diet: { kind: 'ShortText', ...FOR_TRAVEL },
    accessNeeds: { kind: 'LongText', ...FOR_TRAVEL },
    emergencyContact: { kind: 'ShortText', isRequired: true, ...FOR_TRAVEL },
  },
} satisfies Record<string, Record<string, Outline>>;
